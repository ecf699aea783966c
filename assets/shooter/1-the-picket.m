M 1.0
# The Picket: squadrons in formation, each behind a leader that is worth chasing.

LDN 20 10 4

# E  type  x y  direction  speed  zone sector

# ---- Wave 1: slow drones, and the first leaders
# Three dead ahead, then three to each side
E 0  0 3900      0 1    2  5 1
E 0  0 3815      0 1    2  5 1
E 0  0 3730      0 1    2  5 1
E 0  0 3585      0 1    2  3 1
E 0  0 3500      0 1    2  3 1
E 0  0 3415      0 1    2  3 1
E 0  0 3270      0 1    2  7 1
E 0  0 3185      0 1    2  7 1
E 0  0 3100      0 1    2  7 1
# A leader alone, to show what leaders drop
E 1  0 2955      0 1  1.5  5 1
# A staircase, to be swept in one pass
E 0  0 2535      0 1    2  8 1
E 0 24 2450      0 1    2  6 1
E 0 16 2365      0 1    2  5 1
E 0  8 2285      0 1    2  4 1
E 0  0 2200      0 1    2  3 1
E 0 24 2115      0 1    2  1 1
# A V on each side
E 1  0 1905      0 1    2  3 1
E 0  0 1845      0 1    2  2 1
E 0  0 1845      0 1    2  4 1
E 0  0 1790      0 1    2  1 1
E 0  0 1790      0 1    2  5 1
E 1  0 1430      0 1    2  7 1
E 0  0 1375      0 1    2  6 1
E 0  0 1375      0 1    2  8 1
E 0  0 1315      0 1    2  5 1
E 0  0 1315      0 1    2  9 1

# ---- Wave 2: weavers, and traffic from the sides
# A snake on each side
E 2  0 3900      0 1    2  3 2
E 2  0 3835      0 1    2  3 2
E 2  0 3775      0 1    2  3 2
E 2  0 3710      0 1    2  3 2
E 2  0 3530      0 1    2  7 2
E 2  0 3470      0 1    2  7 2
E 2  0 3405      0 1    2  7 2
E 2  0 3345      0 1    2  7 2
# Drones cut across from the left, then from the right
E 0 16 3060      1 1    4  0 2
E 0 16 3000      1 1    4  0 2
E 0 16 2945      1 1    4  0 2
E 0 16 2885      1 1    4  0 2
E 0 16 2830      1 1    4  0 2
E 0 16 2745     -1 1    4  9 2
E 0 16 2685     -1 1    4  9 2
E 0 16 2630     -1 1    4  9 2
E 0 16 2570     -1 1    4  9 2
E 0 16 2515     -1 1    4  9 2
# Two leaders behind a screen
E 0  0 2325      0 1    2  2 2
E 0  0 2325      0 1    2  4 2
E 0  0 2325      0 1    2  6 2
E 0  0 2325      0 1    2  8 2
E 1  0 2190      0 1    2  3 2
E 1  0 2190      0 1    2  7 2
# A V of weavers
E 1  0 1695      0 1    2  5 2
E 2 24 1635      0 1    2  3 2
E 2  8 1635      0 1    2  6 2
E 2 16 1580      0 1    2  2 2
E 2 16 1580      0 1    2  7 2
# The first gunner
E 4  0 1170      0 1    3  5 2

# ---- Wave 3: divers, and two squadrons at once
# One diver as a warning, then pairs
E 3  0 3900      0 1    3  5 3
E 3 16 3640      0 1    3  1 3
E 3 16 3640      0 1    3  8 3
E 3 16 3375      0 1    3  3 3
E 3 16 3375      0 1    3  6 3
# A wide V, with divers at its back
E 1  0 3165      0 1  2.5  5 3
E 0  0 3105      0 1  2.5  4 3
E 0  0 3105      0 1  2.5  6 3
E 0  0 3050      0 1  2.5  3 3
E 0  0 3050      0 1  2.5  7 3
E 0  0 2990      0 1  2.5  2 3
E 0  0 2990      0 1  2.5  8 3
E 3  0 2800      0 1    3  1 3
E 3  0 2800      0 1    3  9 3
# Two Vs: there is time for one leader only
E 1  0 2430      0 1    3  2 3
E 1  0 2430      0 1    3  8 3
E 0  0 2370      0 1    3  1 3
E 0  0 2370      0 1    3  3 3
E 0  0 2370      0 1    3  7 3
E 0  0 2370      0 1    3  9 3
# Scissors
E 0 16 1800      1 1    5  0 3
E 0 16 1800     -1 1    5  9 3
E 0 16 1740      1 1    5  0 3
E 0 16 1740     -1 1    5  9 3
E 0 16 1685      1 1    5  0 3
E 0 16 1685     -1 1    5  9 3
E 0 16 1625      1 1    5  0 3
E 0 16 1625     -1 1    5  9 3
# Gunners over a line of weavers
E 4 16 1380      0 1    3  2 3
E 4 16 1380      0 1    3  7 3
E 2  4 1170      0 1    2  3 3
E 2 12 1095      0 1    2  4 3
E 2 20 1025      0 1    2  5 3
E 2 28  950      0 1    2  6 3

# ---- Wave 4: the Warden
# Its heralds
E 1  0 3900      0 1    3  5 4
E 0  0 3840      0 1    3  4 4
E 0  0 3840      0 1    3  6 4
E 0  0 3785      0 1    3  3 4
E 0  0 3785      0 1    3  7 4
# The boss
E 9  0 3270      0 1    2  5 4
# Leaders that bring supplies to whoever dares
E 1  8 2220      0 1  1.5  1 4
E 1 24 1275      0 1  1.5  8 4
