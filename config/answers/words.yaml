# Closed classes of words that the readers of answers need. Accents and case do not count. Model-written.

# What people say, and how it is written.
spoken: {inda: ainda, atão: então, antão: então, tá: está, tou: estou, tava: estava, nan: não, naum: não,
  pra: para, pró: para, tamém: também, sinhora: senhora, sinhor: senhor, simsim: sim, sin: sim, nau: não,
  nam: não, poij: pois, inté: até}

articles: o a os as um uma uns umas
# Before a noun, so the next word is no verb.
determiners: >
  o a os as um uma uns umas do da dos das ao aos no na nos nas pelo pela seu sua seus suas meu minha meus minhas
  este esta esse essa algum alguma
# They say nothing about what is meant.
function_words: >
  o a os as de do da dos das em no na nos nas ao aos com para por pelo pela e ou que eu mim se seu sua seus suas meu
  minha meus minhas um uma uns umas já ainda hoje agora lá cá senhor senhora dona tu você este esta esse essa só
prepositions: de em com sem por para
negations: não nem nunca jamais nada nenhum nenhuma nenhuns nenhumas ninguém sem
denials: não nem nunca ninguém
object_pronouns: o a os as se mo ma mos mas
# Each answers whatever follows it. Other single words may just begin a sentence, as in "muito gostava de saber".
whole_answers: sim claro talvez depende conforme nenhum nenhuma adoro detesto afinal aliás minto
# They begin a clause, even with no comma before them.
conjunctions: mas porque embora senão afinal aliás minto

# These verbs say little without their object: "Tem dores?" is not answered by "Tenho uma neta".
light_verbs: ter estar ser querer gostar precisar sentir ficar poder dar
# An answer may repeat one of these in place of the question's verb.
verbs_alike: {telefonar: ligar, ligar: telefonar, almoçar: comer, jantar: comer, lanchar: comer, tomar: engolir,
  lembrar: recordar, recordar: lembrar, vir: aparecer, chegar: vir, visitar: vir aparecer, desejar: querer,
  apetecer: querer, gostar: adorar, perceber: entender compreender, entender: perceber, acabar: terminar,
  terminar: acabar, encontrar: achar, descansar: dormir, mudar: trocar, trocar: mudar,
  tirar: levar, levar: tirar, apagar: desligar, desligar: apagar, acender: ligar, baixar: descer, aumentar: subir,
  pôr: meter colocar, colocar: pôr meter, falar: conversar, conversar: falar, ouvir: escutar, receber: chegar,
  regressar: voltar, sentir: estar ter, necessitar: precisar, magoar: aleijar, aleijar: magoar, caminhar: andar, passear: andar}
# After these, "bem" tells how someone is.
state_verbs: estar sentir ficar ir andar
# They do not tell one listed choice from another.
general_verbs: ver dar ir fazer ter tomar quero
# A question with one of these offers something, or asks leave.
offering_verbs: querer desejar apetecer poder precisar aceitar ir vir preferir
# After a repeated verb these add to it, and do not change the subject: "Tenho um bocadinho".
additions: >
  sim pois claro muito muita muitos muitas muitíssimo imenso imensa imensas bastante bastantes tanto tanta tão bem mal
  melhor pior mesmo mesma sempre pouco pouquinho bocado bocadinho bocadito tudo todo toda todos todas todinho todinha
  tudinho algum alguma alguns algumas pouca poucas demais obrigado obrigada menina filha filho querida amor favor faz
  copo copos copinho vez vezes aqui ali nisso disso isso assim logo há como quando enquanto desde antes depois cedo
  seguir cheio cheia graças então até também certeza noite manhã manhãzinha tarde inteiro inteira devagar devagarinho
  sozinho sozinha metade meio agorinha ontem anteontem direitinho certinho certinhos horas gosto prazer ótimo ótima mau má
# How verbs of failing begin. To deny one is to say yes: "Nunca o largo", "Não sobrou nada".
failings: falh larg esquec falt sobro sobra perco perd recus dispens desgost escap resist
# After these, the verb may be repeated with any object.
any_object: coisa algo alguém
# A question about the whole is not answered yes by a part.
wholes: tudo todo toda todos todas
parts: só apenas metade meio meia parte algum alguns algumas
# With one of these, a repeated verb is about some other time than the one asked about.
other_times: ontem anteontem amanhã antigamente dantes passada passado
# A repeated verb after one of these states nothing: "Pergunte-lhe se tomei".
suppositions: se que quando quase talvez quem

# For numbers, times and lists, where an answer may mention several. These are phrases, separated by commas.
phrases:
  # Before a mention, in its clause.
  rejects_next: não, nem, nunca, sem, menos, exceto, em vez, farto, farta, detesto, odeio, chega de, nada de,
    do que, tirando, enjoei, dispenso
  # Straight after a mention.
  rejects_last: >
    não, nem, nunca, já não, hoje não, agora não, é que não, eu não, já estou farto, já estou farta, estou farto,
    estou farta, já chega, detesto, dispenso, faz me mal, tira me o sono, é muito, é demais, é pouco, é cedo, é tarde,
    é muito cedo, é muito tarde, faz me, fazem me, dá me azia, dá me sono, dá me cabo, tira me, enjoa me, cansa me, cai me mal, põe me triste, sabe me mal,
    não me cai bem,
    aperta me, apertam me, pica me, custa me, custam me, aborrece me, já enjoei, já comi, já bebi, já tomei, já vi,
    já li, já ouvi, já fui, comi ontem, foi ontem, é que nunca, nunca mais, está sujo, está suja, está para lavar
  # They turn down a mention even after a pause: "Peixe? Nem pensar."
  rejects_after_pause: nem pensar, nem pense, nem vê lo, nem vê la, deus me livre, nem morta, nem morto, que horror, isso não
  # Before a mention, in its clause, they mark it as the one that is wanted.
  chooses: >
    quero, queria, prefiro, preferia, escolho, apetece me, antes, traga, traz, dê me, ponha, ligue, chame, leve me, venha,
    vai, vou, vamos, fica, fico, ficamos, pode ser, seja, hoje, agora, gosto mais, melhor, sou mais, só, mas, então, por isso
  # They look like a rejection, and are not.
  rejects_nothing: >
    não é?, não mais, não sei, não era mau, não era má, não faz mal, não me importo, não me importava, não digo que não,
    se não, porque não, mais ou menos, pelo menos, ao menos, sem dúvida, sem falta, nem mais, não há como, nada como,
    não dispenso, não passo sem, antes de, antes do, antes da, antes das, antes que,
    faz me bem, fazem me bem, faz me falta, faz me jeito, faz me companhia, faz me lembrar, faz me rir, tira me a sede,
    nada melhor do que, nunca digo que não, não se recusa, nunca se recusa, nunca fez mal, não pode faltar, nunca falha, não perco,
    não troco, não resisto, nem se pergunta, não ia mal, não vai mal
  # What follows replaces what came before.
  replaces: >
    minto, aliás, afinal, quer dizer, quero dizer, ou melhor, antes, enganei me, pensando bem, pensando melhor, espere,
    prefiro, mas hoje, mas agora, mas amanhã, mas quero, ao todo, no total, é melhor
ordinals: {primeir: 0, segund: 1, terceir: 2, quart: 3, quint: 4, sext: 5, penúltim: -2, últim: -1}
amounts: {nenhum: 0, nenhuma: 0, nenhuns: 0, nenhumas: 0, nem um: 0, nem uma: 0, metade: 0.5, meio: 0.5, meia: 0.5,
  um par: 2, um casal: 2, uma dezena: 10}
# "Um" before one of these is no count.
vague_amounts: bocado bocadinho pouco pouquinho monte data porção rancho ror momento instante
# The hour near which something usually happens. It settles whether "às sete" is 07:00 or 19:00. The first found counts.
usual_hours: {madrugada: 4, manhã: 8, tarde: 16, pequeno almoço: 8, sesta: 15, acord: 7, levant: 7, despert: 7,
  almoç: 13, lanch: 16, jant: 20, ceia: 22, cear: 22, deit: 22, dormir: 22, adormec: 23, cama: 22, novela: 20, noite: 22}
