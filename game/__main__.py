from game.host.cli import main

raise SystemExit(main())
