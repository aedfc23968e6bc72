"""The whiteboard: a teacher's sum, a lesson or a hole, in front of the class.

It borrows the child's activities, and keeps only their next state. Nothing is left to record.
"""
