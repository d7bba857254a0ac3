"""Bridge Binder's command line. With no arguments, builds movements.yaml into output/."""

from generator.cli import main

if __name__ == "__main__":
    main()
