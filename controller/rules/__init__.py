"""The rules of Seven Card Stud, Stud Hi/Lo and Razz."""
