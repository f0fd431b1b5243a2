# What the robot offers in its replies, and how people take it up. Model-written.

# Words of the robot's last reply, and the phrase of the bank that accepting them stands for.
offers:
  posso dizer-lhe uma adivinha: Diga-me uma adivinha.
  sei umas adivinhas: Diga-me uma adivinha.

# A turn accepts if it has one of these words...
accepting: >
  sim diga diz conte conta quero venha vamos força pode podes claro bem gostava dizer contar ouvir mande manda
# ...and no others but these.
harmless: >
  então lá ora pois me a o ela essa isso uma já agora aí daí está tá muito que com certeza todo gosto
  por se faz favor obrigado obrigada senhor ser eu de vá
