# Closed classes of words that the readers of answers need. Accents and case do not count. Model-written.

# What people say, and how it is written.
spoken: {inda: ainda, atão: então, antão: então, tá: está, tou: estou, tava: estava, nan: não, naum: não,
  pra: para, pró: para, tamém: também, sinhora: senhora, sinhor: senhor, simsim: sim}

articles: o a os as um uma uns umas
# Before a noun, so the next word is no verb.
determiners: >
  o a os as um uma uns umas do da dos das ao aos no na nos nas pelo pela seu sua seus suas meu minha meus minhas
  este esta esse essa algum alguma
# They say nothing about what is meant.
function_words: >
  o a os as de do da dos das em no na nos nas ao aos com para por pelo pela e ou que eu mim se seu sua seus suas meu
  minha meus minhas um uma uns umas já ainda hoje agora lá cá senhor senhora dona tu você este esta esse essa só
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
  terminar: acabar, encontrar: achar, descansar: dormir, mudar: trocar, trocar: mudar}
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
  sozinho sozinha metade meio agorinha direitinho certinho certinhos horas gosto prazer ótimo ótima mau má
# With one of these, a repeated verb is about some other time than the one asked about.
other_times: ontem anteontem amanhã antigamente dantes passada passado
# A repeated verb after one of these states nothing: "Pergunte-lhe se tomei".
suppositions: se que quando quase talvez quem

# For numbers, times and lists, where an answer may mention several. These are phrases, separated by commas.
phrases:
  # Before a mention, in its clause.
  rejects_next: não, nem, nunca, sem, menos, exceto, em vez, farto, farta, detesto, odeio, chega de, nada de
  # Straight after a mention.
  rejects_last: >
    não, nem, nunca, já não, hoje não, agora não, é que não, eu não, já estou farto, já estou farta, estou farto,
    estou farta, já chega, detesto, dispenso, faz me mal, tira me o sono, é muito, é demais, é pouco, é cedo, é tarde,
    é muito cedo, é muito tarde
  # They look like a rejection, and are not.
  rejects_nothing: >
    não é?, não mais, não sei, não era mau, não era má, não faz mal, não me importo, não me importava, não digo que não,
    se não, porque não, mais ou menos, pelo menos, ao menos, sem dúvida, sem falta, nem mais, não há como, nada como,
    não dispenso, não passo sem, antes de, antes do, antes da, antes das, antes que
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
# Words that name a choice which they are not the wording of. The embedder is poor at single words.
kinds:
  peixe: bacalhau pescada sardinha carapau dourada robalo salmão atum polvo filetes solha pargo chicharro faneca truta
  carne: bife frango galinha porco vaca vitela peru borrego cabrito coelho costeleta febra entrecosto almôndegas
  sopa: canja caldo creme
  fruta: maçã pera banana laranja uvas pêssego melão tangerina morangos
  doce: bolo pudim mousse aletria gelatina gelado
  pão: carcaça torrada broa papo-seco sandes
  café: bica cimbalino descafeinado cevada carioca
  chá: tisana infusão camomila tília cidreira lúcia-lima
  sumo: laranjada limonada néctar
  vinho: tinto
  cartas: sueca bisca baralho paciência
  loto: bingo
  música: fado cantiga canção modinha
  televisão: novela telenovela telejornal tv
  rádio: telefonia
  ler: livro jornal revista leitura
  passeio: passear volta caminhar caminhada andar
  jardim: fora flores quintal rua
  quarto: cama deitar
  sala: sofá salão
  descansar: sesta deitar dormir soneca repousar
  duche: chuveiro
  manhã: cedo acordar
  tarde: lanche sesta
  noite: jantar deitar serão
  vermelho: encarnado
  esquerdo: canhoto
  quente: escaldar ferver
  frio: fresco gelado
  médico: doutor
  telefonar: ligar telefonema chamada
