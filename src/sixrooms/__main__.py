from sixrooms.cli.sixrooms import main

raise SystemExit(main())
