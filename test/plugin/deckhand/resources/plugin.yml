name: Deckhand
version: 1
main: deckhand.Deckhand
depend: [EvenKeel]
commands:
  deckhand: { description: Does for a test what an owner or another plugin might do. }
