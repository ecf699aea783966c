M 1.0
# The Long Way Home: four waves and a flagship.

# Each wave is 14 screens (2800 pixels) long, with 10 zones of 32 pixels across.
LDN 14 10 5

# E  type  x y  direction  speed  zone sector
# y counts from the far end of the sector, so the enemy with the largest y comes on first.

# ---- Wave 1: slow drones, to learn the steering on
# Three dead ahead, then three to the left and three to the right
E 0  0 2470   0 1  2  5 1
E 0  0 2404   0 1  2  5 1
E 0  0 2338   0 1  2  5 1
E 0  0 2100   0 1  2  3 1
E 0  0 2034   0 1  2  3 1
E 0  0 1968   0 1  2  3 1
E 0  0 1700   0 1  2  7 1
E 0  0 1634   0 1  2  7 1
E 0  0 1568   0 1  2  7 1
# A staircase, to be swept in one pass
E 0 16 1250   0 1  2  7 1
E 0  8 1184   0 1  2  6 1
E 0  0 1118   0 1  2  5 1
E 0 24 1052   0 1  2  3 1
E 0 16  986   0 1  2  2 1
# A small V, and one with a leader
E 0 16  650   0 1  3  3 1
E 0 18  617   0 1  3  2 1
E 0 14  617   0 1  3  4 1
E 1  0  300   0 1  2  6 1
E 0  2  267   0 1  2  5 1
E 0 30  267   0 1  2  6 1
E 0  4  234   0 1  2  4 1
E 0 28  234   0 1  2  7 1

# ---- Wave 2: weavers, and traffic from the sides
# A snake on each side
E 2  0 2650   0 1  2  3 2
E 2  0 2600   0 1  2  3 2
E 2  0 2550   0 1  2  3 2
E 2  0 2500   0 1  2  3 2
E 2  0 2200   0 1  2  7 2
E 2  0 2150   0 1  2  7 2
E 2  0 2100   0 1  2  7 2
E 2  0 2050   0 1  2  7 2
# Drones cut across from the left, then from the right
E 0 16 1750   1 1  4  0 2
E 0 16 1705   1 1  4  0 2
E 0 16 1660   1 1  4  0 2
E 0 16 1615   1 1  4  0 2
E 0 16 1400  -1 1  4  9 2
E 0 16 1355  -1 1  4  9 2
E 0 16 1310  -1 1  4  9 2
E 0 16 1265  -1 1  4  9 2
# Two leaders behind a screen of drones
E 0  0  950   0 1  2  2 2
E 0  0  950   0 1  2  4 2
E 0  0  950   0 1  2  6 2
E 0  0  950   0 1  2  8 2
E 1  0  850   0 1  2  3 2
E 1  0  850   0 1  2  7 2
# A V of weavers
E 2  0  350   0 1  2  5 2
E 2  2  317   0 1  2  4 2
E 2 30  317   0 1  2  5 2
E 2  4  284   0 1  2  3 2
E 2 28  284   0 1  2  6 2

# ---- Wave 3: divers and guns on the ground
# One diver as a warning, then pairs
E 3  0 2650   0 1  3  5 3
E 3 16 2400   0 1  3  1 3
E 3 16 2400   0 1  3  8 3
E 3 16 2200   0 1  3  3 3
E 3 16 2200   0 1  3  6 3
# Gun posts, which stand still
E 1  0 1950   0 0  0  2 3
E 1  0 1850   0 0  0  8 3
E 1 16 1750   0 0  0  3 3
E 1 16 1650   0 0  0  6 3
# A wide V, with divers at its back
E 1  0 1400   0 1  3  5 3
E 0  2 1367   0 1  3  4 3
E 0 30 1367   0 1  3  5 3
E 0  4 1334   0 1  3  3 3
E 0 28 1334   0 1  3  6 3
E 0  6 1301   0 1  3  2 3
E 0 26 1301   0 1  3  7 3
E 3  0 1100   0 1  3  1 3
E 3  0 1100   0 1  3  9 3
# The first gunner, with weavers for company
E 4  0  800   0 1  3  5 3
E 2  0  650   0 1  2  2 3
E 2  0  584   0 1  2  2 3
E 2  0  400   0 1  2  8 3
E 2  0  334   0 1  2  8 3
# A hail of divers
E 3  8  240   0 1  3  1 3
E 3 24  174   0 1  3  8 3
E 3  4  108   0 1  3  3 3
E 3 28   42   0 1  3  6 3

# ---- Wave 4: everything at once
# Scissors
E 0 16 2650   1 1  5  0 4
E 0 16 2605   1 1  5  0 4
E 0 16 2560   1 1  5  0 4
E 0 16 2515   1 1  5  0 4
E 0 16 2650  -1 1  5  9 4
E 0 16 2605  -1 1  5  9 4
E 0 16 2560  -1 1  5  9 4
E 0 16 2515  -1 1  5  9 4
# Two gunners over a wall of drones
E 4 16 2200   0 1  3  2 4
E 4 16 2200   0 1  3  7 4
E 0  0 1950   0 1  3  1 4
E 0  0 1950   0 1  3  3 4
E 0  0 1950   0 1  3  5 4
E 0  0 1950   0 1  3  7 4
E 0  0 1950   0 1  3  9 4
# Two snakes, and divers between them
E 2  8 1550   0 1  3  2 4
E 2  8 1500   0 1  3  2 4
E 2  8 1450   0 1  3  2 4
E 2 24 1550   0 1  3  7 4
E 2 24 1500   0 1  3  7 4
E 2 24 1450   0 1  3  7 4
E 3  0 1350   0 1  4  5 4
E 3  0 1270   0 1  4  5 4
E 3  0 1190   0 1  4  5 4
# Two fast Vs
E 1 24  950   0 1  4  2 4
E 0 26  917   0 1  4  1 4
E 0 22  917   0 1  4  3 4
E 0 28  884   0 1  4  0 4
E 0 20  884   0 1  4  4 4
E 1  8  700   0 1  4  7 4
E 0 10  667   0 1  4  6 4
E 0  6  667   0 1  4  8 4
E 0 12  634   0 1  4  5 4
E 0  4  634   0 1  4  9 4
# The rearguard
E 4  0  250   0 1  3  2 4
E 4  0  250   0 1  3  5 4
E 4  0  250   0 1  3  8 4

# ---- Wave 5: the flagship
# Its heralds
E 1  0 2650   0 1  3  5 5
E 0  2 2617   0 1  3  4 5
E 0 30 2617   0 1  3  5 5
E 0  4 2584   0 1  3  3 5
E 0 28 2584   0 1  3  6 5
# The boss
E 9  0 2150   0 1  2  5 5
# Escorts that join the fight
E 2  8 1750   0 1  2  1 5
E 2 24 1750   0 1  2  8 5
E 3 24 1350   0 1  3  0 5
E 3  8 1350   0 1  3  9 5
E 2  8  950   0 1  2  1 5
E 2 24  950   0 1  2  8 5
