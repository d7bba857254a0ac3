"""From a director's needs to ranked movements."""
