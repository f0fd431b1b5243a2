"""The web console: chat, human evaluation, a live view, a Wizard of Oz and the corpus that they collect."""
