# Sourced by the launchers in bin/, with $root and $module set. Once set up, it starts no process
# but Python, so that the first frame comes at once.
venv=$root/.venv
if [ ! -x "$venv/bin/python" ] || [ ! -e "$venv/play.stamp" ] ||
    [ "$root/setup.cfg" -nt "$venv/play.stamp" ]; then
    "$root/tools/make-venv" play || exit
fi
exec "$venv/bin/python" -P -c "import sys; from $module import main; sys.exit(main())" "$@"
