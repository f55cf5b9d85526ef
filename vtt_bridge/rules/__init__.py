"""The rules, and the small engine that every rule set shares. No socket, file or wall clock.

An `Entry` says what exposure does and what each step does. It acts through a `Course`, which
rolls, deals damage, gives conditions and sets timers on a `Victim`.
"""
