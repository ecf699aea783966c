"""Keys that win The Long Tuesday, a string for each level."""

# Frees the goose, carries the letter, saves the ledger and tells Tobit.
WEDNESDAY = (
    (
        "wdddddddw1ssddd1wddddddddwdwddddsssdddwwwdddddddddssddddddddddwwcdwsswwddddddwddaassdd"
        "dddd>"
    ),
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
    (
        "sddwwdwdsddddwdsaaaawasddwdssdddddddddddddddsdwdddwdcddwawd.swadadadadadfsdddddddddddd"
        "dd>"
    ),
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
    (
        "wdddddddw2ssddd2wddddddddwdwddddsssdddwwwdddddddddssddddddddddwwcdwsswwddddddwddaassdd"
        "dddd>"
    ),
    (
        "wdwdssssddddwawddddwdsswaaaaawaasddddddsdwdddwddsdddddddwwsssddddwddsddddddwdswwdddwsd"
        "dddsdsss..da.fwddddddd>"
    ),
    "dddwdassssawawdddddwaaawassdddddddddwdsdddwdsdssedwwddddddddddddddwddsddddddddddd>",
    (
        "sddddd.ddwcwsswwwwaaasddddddddddddddsdsdddddddddwwdddddsdwwwwssdddddddwdwddddddssddddd"
        "ddd>"
    ),
    "wdwdsddddsssaawwawddddddwdssswaassddddddwwdddddddegddddddddddddddddd>",
    (
        "sddwwdwdsddddwdsaaaawasddwdssdddddddddddddddsdwdddwdcddwawd.swadadadadadfsdddddddddddd"
        "dd>"
    ),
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
