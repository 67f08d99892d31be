"""What polykata talks about, as frozen values. No I/O."""
