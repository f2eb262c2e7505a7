"""Numbers the questions and hides their answers, for play without a GM."""
