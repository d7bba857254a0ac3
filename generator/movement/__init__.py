"""Who plays whom, where and on which boards, and all that follows from it. No I/O."""
