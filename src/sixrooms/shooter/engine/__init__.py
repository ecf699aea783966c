"""The rules: plain data, stepped at a fixed rate, with no clock and no I/O.

Positions are world pixels from the screen's top left corner, and velocities are pixels a step.
The arithmetic keeps to + - * / and square roots, which every machine rounds alike; `sin` and
`hypot` differ in their last digit from one to the next.
"""
