# Sourced by the launchers in bin/, with $root and $module set. Once set up, it starts no process
# but Python, so that the first frame comes at once.
venv=$root/.venv
if [ ! -x "$venv/bin/python" ] || [ ! -e "$venv/play.stamp" ] ||
    [ "$root/setup.cfg" -nt "$venv/play.stamp" ]; then
    "$root/tools/make-venv" play || exit
fi
# Naming the two folders is quicker than having Python's site module find them, and importing
# makes no garbage to collect. Only the roguelike has a pack.
exec "$venv/bin/python" -P -S -c "import gc, sys
gc.disable()
sys.path += sys.argv.pop(1), sys.argv.pop(1)
from sixrooms.packed import use_pack
use_pack(sys.argv.pop(1))
from $module import main
gc.freeze()
gc.enable()
sys.exit(main())" "$root/src" "$venv"/lib/python3*/site-packages "$venv/$module.pack" "$@"
