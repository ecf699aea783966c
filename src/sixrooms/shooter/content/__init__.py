"""What is flown against and bought: enemies, bosses, wares, and the missions that use them."""
