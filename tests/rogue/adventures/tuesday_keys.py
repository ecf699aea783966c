"""Keys that win The Long Tuesday, a string for each level."""

# Frees the goose, carries the letter, saves the ledger and tells Tobit.
WEDNESDAY = (
    (
        "wdddddddw1ssddd1wddddddddwdwddddsssdddwwwdddddddddssddddddddddwwcdwsswwddddddwddaa1ssd"
        "ddddd>"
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
    ("sddwwdwdsddddwdsaaaawasddwdssdddddddddddddddsdwdddwdcddwawd.swadadadadadfsdddddddddddddd>"),
    "dsdwdddwdsadwawdsddddwddwddddssdddddddd>",
    "dddwdsasdddddddwddsawdwaadsddd>",
    "wwd.ddcdda................ffssssdsdddddwwwdddddddddddddddddd1wddsdddddddd>",
    "sddddwwwddddsdddddddwdssdddddddddwddddddddwaw1wsddddddd>",
    (
        "fffffffffffffffffffsssssaawwdddddddddddddddaddddddebaddddwdddecddd.fddddddddddddd1dddd"
        "ddddd>"
    ),
    "sdddddwwddddwddsddddsdsddwdddddddwddddddd1",
)

# Makes each choice the other way.
TUESDAY = (
    (
        "wdddddddw2ssddd2wddddddddwdwddddsssdddwwwdddddddddssddddddddddwwcdwsswwddddddwddaa1ssd"
        "ddddd>"
    ),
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
    "sddddwwwddddsdddddddwdssdddddddddwddddddddwaw1wsddddddd>",
    (
        "fffffffffffffffffffsssssaawwdddddddddddddwddw.ddddd.ddaddddddebaddfffdecdffegffssddddd"
        "ddddddddddd2ddddddddd>"
    ),
    "sdddddwwddddwddsddddsdsddwdddddddwddddddd1",
)
