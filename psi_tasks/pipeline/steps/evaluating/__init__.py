"""The step that turns stored counts into verdicts and data problems."""
