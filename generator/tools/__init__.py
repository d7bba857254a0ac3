"""Tools for developers. They run from a checkout, and are left out of the wheel."""
