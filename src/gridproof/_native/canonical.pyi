from gridproof.core.deadline import Deadline

def least_forms(boards: bytes, deadline: Deadline) -> bytes:
    """The least isomorph of each board of 81 bytes from 0 to 9. No board may repeat a digit."""
