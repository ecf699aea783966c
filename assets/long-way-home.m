M 1.0
# The Long Way Home: four waves and a flagship.

# Each wave is 18 screens (3600 pixels) long, with 10 zones of 32 pixels across.
LDN 18 10 5

# E  type  x y  direction  speed  zone sector
# y counts from the far end of the sector, so the enemy with the largest y comes on first.

# ---- Wave 1: slow drones, to learn the steering on
# Three dead ahead, then three to the left and three to the right
E 0  0 3190   0 1  2  5 1
E 0  0 3105   0 1  2  5 1
E 0  0 3020   0 1  2  5 1
E 0  0 2725   0 1  2  3 1
E 0  0 2640   0 1  2  3 1
E 0  0 2560   0 1  2  3 1
E 0  0 2225   0 1  2  7 1
E 0  0 2140   0 1  2  7 1
E 0  0 2060   0 1  2  7 1
# A staircase, to be swept in one pass
E 0 16 1660   0 1  2  7 1
E 0  8 1580   0 1  2  6 1
E 0  0 1500   0 1  2  5 1
E 0 24 1415   0 1  2  3 1
E 0 16 1330   0 1  2  2 1
# A small V, and one with a leader
E 0 16  910   0 1  3  3 1
E 0 18  870   0 1  3  2 1
E 0 14  870   0 1  3  4 1
E 1  0  475   0 1  2  6 1
E 0  2  435   0 1  2  5 1
E 0 30  435   0 1  2  6 1
E 0  4  390   0 1  2  4 1
E 0 28  390   0 1  2  7 1

# ---- Wave 2: weavers, and traffic from the sides
# A snake on each side
E 2  0 3410   0 1  2  3 2
E 2  0 3350   0 1  2  3 2
E 2  0 3290   0 1  2  3 2
E 2  0 3225   0 1  2  3 2
E 2  0 2850   0 1  2  7 2
E 2  0 2790   0 1  2  7 2
E 2  0 2725   0 1  2  7 2
E 2  0 2660   0 1  2  7 2
# Drones cut across from the left, then from the right
E 0 16 2290   1 1  4  0 2
E 0 16 2230   1 1  4  0 2
E 0 16 2175   1 1  4  0 2
E 0 16 2120   1 1  4  0 2
E 0 16 1850  -1 1  4  9 2
E 0 16 1795  -1 1  4  9 2
E 0 16 1740  -1 1  4  9 2
E 0 16 1680  -1 1  4  9 2
# Two leaders behind a screen of drones
E 0  0 1290   0 1  2  2 2
E 0  0 1290   0 1  2  4 2
E 0  0 1290   0 1  2  6 2
E 0  0 1290   0 1  2  8 2
E 1  0 1160   0 1  2  3 2
E 1  0 1160   0 1  2  7 2
# A V of weavers
E 2  0  540   0 1  2  5 2
E 2  2  495   0 1  2  4 2
E 2 30  495   0 1  2  5 2
E 2  4  455   0 1  2  3 2
E 2 28  455   0 1  2  6 2

# ---- Wave 3: divers and guns on the ground
# One diver as a warning, then pairs
E 3  0 3410   0 1  3  5 3
E 3 16 3100   0 1  3  1 3
E 3 16 3100   0 1  3  8 3
E 3 16 2850   0 1  3  3 3
E 3 16 2850   0 1  3  6 3
# Gun posts, which stand still
E 1  0 2540   0 0  0  2 3
E 1  0 2410   0 0  0  8 3
E 1 16 2290   0 0  0  3 3
E 1 16 2160   0 0  0  6 3
# A wide V, with divers at its back
E 1  0 1850   0 1  3  5 3
E 0  2 1810   0 1  3  4 3
E 0 30 1810   0 1  3  5 3
E 0  4 1770   0 1  3  3 3
E 0 28 1770   0 1  3  6 3
E 0  6 1725   0 1  3  2 3
E 0 26 1725   0 1  3  7 3
E 3  0 1475   0 1  3  1 3
E 3  0 1475   0 1  3  9 3
# The first gunner, with weavers for company
E 4  0 1100   0 1  3  5 3
E 2  0  910   0 1  2  2 3
E 2  0  830   0 1  2  2 3
E 2  0  600   0 1  2  8 3
E 2  0  520   0 1  2  8 3
# A hail of divers
E 3  8  400   0 1  3  1 3
E 3 24  320   0 1  3  8 3
E 3  4  235   0 1  3  3 3
E 3 28  150   0 1  3  6 3

# ---- Wave 4: everything at once
# Scissors
E 0 16 3410   1 1  5  0 4
E 0 16 3355   1 1  5  0 4
E 0 16 3300   1 1  5  0 4
E 0 16 3245   1 1  5  0 4
E 0 16 3410  -1 1  5  9 4
E 0 16 3355  -1 1  5  9 4
E 0 16 3300  -1 1  5  9 4
E 0 16 3245  -1 1  5  9 4
# Two gunners over a wall of drones
E 4 16 2850   0 1  3  2 4
E 4 16 2850   0 1  3  7 4
E 0  0 2540   0 1  3  1 4
E 0  0 2540   0 1  3  3 4
E 0  0 2540   0 1  3  5 4
E 0  0 2540   0 1  3  7 4
E 0  0 2540   0 1  3  9 4
# Two snakes, and divers between them
E 2  8 2040   0 1  3  2 4
E 2  8 1975   0 1  3  2 4
E 2  8 1910   0 1  3  2 4
E 2 24 2040   0 1  3  7 4
E 2 24 1975   0 1  3  7 4
E 2 24 1910   0 1  3  7 4
E 3  0 1790   0 1  4  5 4
E 3  0 1690   0 1  4  5 4
E 3  0 1590   0 1  4  5 4
# Two fast Vs
E 1 24 1290   0 1  4  2 4
E 0 26 1245   0 1  4  1 4
E 0 22 1245   0 1  4  3 4
E 0 28 1205   0 1  4  0 4
E 0 20 1205   0 1  4  4 4
E 1  8  975   0 1  4  7 4
E 0 10  935   0 1  4  6 4
E 0  6  935   0 1  4  8 4
E 0 12  890   0 1  4  5 4
E 0  4  890   0 1  4  9 4
# The rearguard
E 4  0  410   0 1  3  2 4
E 4  0  410   0 1  3  5 4
E 4  0  410   0 1  3  8 4

# ---- Wave 5: the flagship
# Its heralds
E 1  0 3410   0 1  3  5 5
E 0  2 3370   0 1  3  4 5
E 0 30 3370   0 1  3  5 5
E 0  4 3330   0 1  3  3 5
E 0 28 3330   0 1  3  6 5
# The boss
E 9  0 2790   0 1  2  5 5
# Escorts that join the fight
E 2  8 2290   0 1  2  1 5
E 2 24 2290   0 1  2  8 5
E 3 24 1790   0 1  3  0 5
E 3  8 1790   0 1  3  9 5
E 2  8 1290   0 1  2  1 5
E 2 24 1290   0 1  2  8 5
