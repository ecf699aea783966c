"""The four heroes. Each has a move that blows recharge, and eight forms that it can take."""

from sixrooms.rogue.delve.catalogue import BOONS, HEROES, Boon, HeroType, School
from sixrooms.rogue.delve.content import moves
from sixrooms.rogue.delve.state import Delve, Foe, Poise
from sixrooms.rogue.level.ground import Hazard


def _is_in_fire(game: Delve, _: Foe | None) -> bool:
    return game.stage.ground_at(game.hero.cell).hazard is Hazard.FIRE


HEROES.update(
    {
        "warden": HeroType(
            20,
            "sword",
            "healing",
            "shove",
            "Shoves a monster three cells, for 2 and a stun: into a wall, a friend or a gap.",
            moves.shove,
            "No monster is in reach that way.",
            blows_to_recharge=2,
            school=School.FORCE,
        ),
        "thief": HeroType(
            17,
            "dagger",
            "stillness",
            "vault",
            "Vaults two cells, or three, over anything low. A monster that is vaulted "
            "takes 2 and is stunned.",
            moves.vault,
            "There is no place to land that way.",
        ),
        "ranger": HeroType(
            17,
            "spear",
            "frost",
            "shoot",
            "Shoots the first monster in a line, for 3.",
            moves.shoot,
            "No monster is in line that way.",
            blows_to_recharge=2,
        ),
        "witch": HeroType(
            17,
            "hammer",
            "gas",
            "kindle",
            "Sets the floor alight for four cells, or up to a monster, which takes 1 and burns. "
            "Fire never hurts her.",
            moves.kindle_a_line,
            "A wall is in the way.",
            blows_to_recharge=2,
            school=School.FIRE,
            shrugs_off=Hazard.FIRE,
        ),
    }
)
_FORMS = {
    "warden": {
        "the whirlwind": Boon("you shove all four sides at once"),
        "the bull rush": Boon("you leap at a monster within four cells, and shove it"),
        "ninepins": Boon("what you shove into another shoves that one too"),
        "the quake": Boon("all round where a shoved monster lands are stunned"),
        "the pursuit": Boon("you follow your shove, up to three cells"),
        "the rampart": Boon("a shove gives you a ward of 1"),
        "the encore": Boon("a shove that kills is ready again at once"),
        "giant-killing": Boon(
            "a shove does 1 more to any with 5 Hp or more; once a fight, it winds a boss that aims"
        ),
    },
    "thief": {
        "the long jump": Boon("you vault all the monsters within four cells"),
        "the pounce": Boon("the others beside where you land take 2"),
        "the decoy": Boon("the monsters beside where you leapt from are stunned"),
        "the trip": Boon("what you vault is pushed three cells behind you", pushes=True),
        "the hamstring": Boon("what you vault is chilled for twice as long as usual"),
        "the tumbler": Boon("vaulting a monster counts as a blow toward your next vault"),
        "the escape": Boon("a vault off a mark is ready again at once, but not twice running"),
        "the shadow": Boon(
            "a blow just after a vault lands twice",
            repeats=lambda game: game.hero.poise is Poise.MOVED,
        ),
    },
    "ranger": {
        "piercing": Boon("your arrow hits all in its line"),
        "the volley": Boon("you shoot all four ways at once"),
        "the broadhead": Boon("your arrow pushes two cells", pushes=True),
        "the net": Boon("your arrow stuns"),
        "the ricochet": Boon("your arrow goes on to the nearest other within three steps, for 1"),
        "the long shot": Boon("your arrow does 2 more from three cells away or further"),
        "the backstep": Boon("you spring two cells back as you shoot"),
        "the trophy": Boon(
            "the first of each kind that you shoot dead in a fight readies an arrow"
        ),
    },
    "witch": {
        "the fan": Boon("your flame is three cells wide"),
        "the long flame": Boon("your flame goes six cells, through monsters"),
        "the circle": Boon("your flame also rings you"),
        "the hex": Boon("what you kindle, but for a boss, loses its aim for three turns"),
        "the backdraft": Boon("your flame pushes two cells", pushes=True),
        "the flicker": Boon("you ride your flame to its end"),
        "the flashover": Boon(
            "what you kindle burns twice as long; a flame does 3 to all alight within five steps"
        ),
        "the hearth": Boon(
            "your flame starts under you, and in fire harm over 1 is 1 less", softens=_is_in_fire
        ),
    },
}
BOONS.update(
    (name, form._replace(hero=hero))
    for hero, forms in _FORMS.items()
    for name, form in forms.items()
)
