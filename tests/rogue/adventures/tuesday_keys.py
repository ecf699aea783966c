"""Keys that win The Long Tuesday, a string for each level."""

# Frees the goose, carries the letter, saves the ledger and tells Tobit.
WEDNESDAY = (
    ("wdddddddw1ssddd1wddddddddwdwddddsssdddwwwdddddddddssddddddddddwwcdwsswwddddddwddaassdddddd>"),
    (
        "wdwdssssddddwawddddwdsswaaaaawaasddddddsdwdddwddsdddddddwwsssddddwddsddddddwdswwdddwsd"
        "dddsdsss..da.fwddddddd>"
    ),
    "dddwdassssawawdddddwaaawassdddddddddwdsdddwdsdsseewwddddddddddddddwddsddddddddddd>",
    (
        "sddddd.ddwcwsswwwwaaasddddddddddddddsdsdddddddddwddwaaaaasawwwwssdddddddddddddddddwdwd"
        "dddddssdddddddd>"
    ),
    "wdwdsddddsssaawwawddddddwdssswaassddddddwwdddddddegddddddddddddddddd>",
    ("sddwwdwdsddddwdsaaaawasddwdssdddddddddddddddsdwdddwdcddwawd.swadadadadadfsdddddddddddddd>"),
    "dsdwdddwdsadwawdsddddwddwddddssdddddddd>",
    "dddwdsasdddddddwddsawdwaadsddd>",
    "wwd.ddcdda................ffssssdsdddddwwwdddddddddddddddddd1wddsdddddddd>",
    "sddddwwwddddsdddddddwdssdddddddddwddddddddwawwsddddddd>",
    (
        "fffffffffffffffffffsssssaawwdddddddddddddddaddddddebaddddwdddecddd.fddddddddddddd1dddd"
        "ddddd>"
    ),
    "sdddddwwddddwddsddddsdsddwdddddddwdddddddd",
)

# Makes each choice the other way.
TUESDAY = (
    ("wdddddddw2ssddd2wddddddddwdwddddsssdddwwwdddddddddssddddddddddwwcdwsswwddddddwddaassdddddd>"),
    (
        "wdwdssssddddwawddddwdsswaaaaawaasddddddsdwdddwddsdddddddwwsssddddwddsddddddwdswwdddwsd"
        "dddsdsss..da.fwddddddd>"
    ),
    "dddwdassssawawdddddwaaawassdddddddddwdsdddwdsdssedwwddddddddddddddwddsddddddddddd>",
    ("sddddd.ddwcwsswwwwaaasddddddddddddddsdsdddddddddwwdddddsdwwwwssdddddddwdwddddddssdddddddd>"),
    "wdwdsddddsssaawwawddddddwdssswaassddddddwwdddddddegddddddddddddddddd>",
    ("sddwwdwdsddddwdsaaaawasddwdssdddddddddddddddsdwdddwdcddwawd.swadadadadadfsdddddddddddddd>"),
    "dsdwdddwdsadwawdsddddwddwddddssdddddddd>",
    "dddwdsasdddddddwddsawdwaadsddd>",
    "wwd.ddcdda................ffssssdsdddddwwwdddddddddddddddddd2wddsdddddddd>",
    "sddddwwwddddsdddddddwdssdddddddddwddddddddwawwsddddddd>",
    (
        "fffffffffffffffffffsssssaawwdddddddddddddwddw.ddddd.ddaddddddebaddfffdecdffegffssddddd"
        "ddddddddddd2ddddddddd>"
    ),
    "sdddddwwddddwddsddddsdsddwdddddddwdddddddd",
)
