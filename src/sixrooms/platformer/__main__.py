from sixrooms.platformer.cli import main

raise SystemExit(main())
