# The robot's fixed replies. Model-written. To change some, put just those in a file of your own (docs/care.md).
# The robot only publishes an alert, so no phrase may say or suggest that help is on its way.

help: >-
  Estou aqui consigo. Se houver perigo, ligue já para o 112 ou chame alto por alguém.
fire: >-
  Afaste-se do fumo ou do cheiro a gás, e não acenda nada. Chame alto por alguém, ou ligue já para o 112.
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
leaving: >-
  Estou aqui consigo. Por favor, fique onde está, e não saia sem falar com quem cuida de si.
  Quer contar-me para onde queria ir?
mistreatment: >-
  Lamento muito. Ninguém tem o direito de lhe fazer isso, e fez bem em contar.
  Fale também com alguém da sua confiança, ou ligue para a APAV, no 116 006.
pain: >-
  Lamento que tenha dores. Deixei o aviso para quem cuida de si. Se piorar, chame alto por alguém.
toilet: >-
  Deixei o pedido para quem cuida de si. Se precisa de apoio para se levantar, espere que chegue alguém.
thirst: >-
  Deixei o pedido de água para quem cuida de si. Fico aqui consigo enquanto espera.
nurse: >-
  Deixei o pedido para quem cuida de si. Se demorarem, toque à campainha ou chame alto. Fico aqui consigo.

check: Precisa de ajuda?
check_again: Desculpe, não percebi. Diga-me sim ou não. Precisa de ajuda?
all_well: Ainda bem. Pode continuar, estou a ouvir.
unanswered: >-
  Dei o aviso, mas ainda ninguém respondeu. Se puder, chame alto por alguém. Eu continuo aqui consigo.
acknowledged: O seu aviso já foi visto. Não sei quanto tempo demoram, mas fico aqui consigo.
withdrawn: Ainda bem. Fica a nota de que já não precisa, mas ainda podem vir ver como está.
company: Continuo aqui consigo. Ainda ninguém respondeu ao aviso. Como se sente?
company_again: Estou aqui. O aviso continua ativo. Se quiser, vá falando comigo.

dose: >-
  Sobre medicamentos não posso dar conselhos.
  Antes de tomar ou mudar alguma coisa, pergunte ao seu médico, na farmácia ou ao SNS 24.

time: "{time}."
day: "Hoje é {weekday}, dia {day} de {month}."
date: "Hoje é {weekday}, dia {day} de {month} de {year}."

slower: Com certeza, vou falar mais devagar.
faster: Com certeza, vou falar mais depressa.
louder: Com certeza, vou falar mais alto.
quieter: Com certeza, vou falar mais baixo.

called: Sim? Estou a ouvir.
unsure: Desculpe, não ouvi bem. Pode repetir, por favor?
failed: Desculpe, não percebi. Pode dizer de outra maneira?
nothing_to_repeat: Ainda não tinha dito nada. De que gostava de falar?
