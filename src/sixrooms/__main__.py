from sixrooms.rogue.cli import main

raise SystemExit(main())
