"""From a catalogue, or from options, to checked movements and the club's settings."""
