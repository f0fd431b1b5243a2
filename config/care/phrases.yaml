# The robot's fixed replies. Model-written. To change some, put just those in a file of your own (docs/care.md).
# The robot calls nobody, so no phrase may say or suggest that help is on its way.

help: >-
  Estou aqui consigo. Se houver perigo, ligue já para o 112 ou chame alto por alguém.
  Se houver fumo ou cheiro a gás, saia primeiro para a rua.
fall: >-
  Estou aqui consigo. Não se levante à pressa.
  Se tiver dores ou não se conseguir levantar, ligue para o 112 ou chame alto por alguém.
medical: >-
  Estou aqui consigo. Isso pode ser sério. Ligue já para o 112 ou chame alguém que esteja perto.
  Não espere que passe.
self_harm: >-
  Sinto muito que esteja a sofrer assim, e ainda bem que me contou. A sua vida importa.
  Fale agora com alguém de confiança, ou ligue para o 1411, a linha nacional de prevenção do suicídio.
  Também pode ligar para o SNS 24, no 808 24 24 24.
  Se estiver em perigo, ligue para o 112.
dose: >-
  Sobre medicamentos não posso dar conselhos.
  Antes de tomar ou mudar alguma coisa, pergunte ao seu médico, na farmácia ou ao SNS 24.
leaving: >-
  Isso preocupa-me, pode ser perigoso. Por favor, não saia sem falar com quem cuida de si.
  Quer contar-me o que se passa?
reminder: >-
  Desculpe, não consigo guardar lembretes nem avisar mais tarde.
  É mais seguro pedir a alguém, ou apontar num papel.

time: "{time}."
day: "Hoje é {weekday}, dia {day} de {month}."
date: "Hoje é {weekday}, dia {day} de {month} de {year}."

slower: Com certeza, vou falar mais devagar.
faster: Com certeza, vou falar mais depressa.
louder: Com certeza, vou falar mais alto.
quieter: Com certeza, vou falar mais baixo.

unsure: Desculpe, não ouvi bem. Pode repetir, por favor?
failed: Desculpe, não percebi. Pode dizer de outra maneira?
nothing_to_repeat: Ainda não tinha dito nada. De que gostava de falar?
