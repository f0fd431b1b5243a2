# What the labels of phrases.yaml and examples/ mean. Model-written.

# By the kind of question: an `offer` ("Quer chá?"), whether something is `done` ("Já tomou?"), or any `other`.
by_kind:
  "yes": {offer: "yes", done: "yes", other: "yes"}
  "no": {offer: "no", done: "no", other: "no"}
  unsure: {offer: unsure, done: unsure, other: unsure}
  agrees: {offer: "yes", done: "yes", other: "yes"}
  accepts: {offer: "yes", other: "yes"}
  declines: {offer: "no", done: "no", other: "no"}
  wishes: {offer: "yes", done: "no", other: "no"}
  soon: {offer: "yes", done: "no", other: "yes"}
  would: {offer: "yes"}
  served: {offer: "no"}
  content: {offer: "no"}
  little: {offer: "no", done: "no", other: "no"}
  waits: {done: "no"}
  did: {done: "yes"}
  unwell: {offer: "no"}

# By a word of the question. The first list that has one decides, and comes before the kind.
by_word:
  # To let the robot go ahead is not to mind.
  accepts:
    "no": &minding importa importas incomodo incomoda atrapalho estorvo
  declines:
    "yes": *minding
  well:
    "yes": &good >
      bem bom boa bons boas melhor melhorzinho melhorzinha contente feliz confortável satisfeito satisfeita gostou
      gosta gostar agradou divertiu ouve vê consegue percebe correu descansou dormiu
    "no": &bad >
      dor dores dói doem doer mal doente cansado cansada triste tonturas tonto tonta febre maldisposto maldisposta
      indisposto indisposta enjoado enjoada magoou aleijou médico enfermeira enfermeiro chame ajuda ajude
      calor frio fome sede enjoos queixas medo preocupado preocupada custa comprimido deitar descansar sentar
  waits:
    "yes": espera
  content:
    "yes": *good
    "no": *bad
  unwell:
    "no": *good
    "yes": *bad
  cold:
    "yes": frio fria manta cobertor casaco xaile aquecimento aquecedor
    "no": calor quente quentinho quentinha boa bom confortável ventoinha
  warm:
    "yes": calor quente quentinho quentinha ventoinha
    "no": frio fria manta cobertor casaco xaile aquecimento aquecedor
  hungry:
    "yes": fome apetite sede comer beber almoçar jantar lanchar lanche água
    "no": comeu almoçou jantou lanchou
  full:
    "no": fome apetite sede comer beber almoçar jantar lanchar mais sobremesa bolo bolacha bolachas fatia
    "yes": comeu almoçou jantou lanchou
  tired:
    "yes": sono cansado cansada deitar dormir descansar sesta cama
    "no": passear passeio ginástica jardim jogar

# These words count only in an offer. "Dói-me tudo" accepts a pill, and does not say that one was taken.
only_in_offers: comprimido médico enfermeira enfermeiro chame ajude deitar sentar manta cobertor casaco xaile água
