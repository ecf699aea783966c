from sixrooms.shooter.cli import main

raise SystemExit(main())
