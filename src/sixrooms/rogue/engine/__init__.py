"""What every set of rules shares. It names no monster, item or set of rules, nor a sentence."""
