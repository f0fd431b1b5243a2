# Labelled ways to answer a yes-or-no question, separated by commas. Accents and case do not count. Model-written.
#
# SAME stands for the question's own verb: "Tomou?" "Tomei."
# LATER stands for that verb as something still to do: "Tomou?" "Tomo depois."
# DONE stands for that verb as something already done: "Quer almoçar?" "Já almocei."

"yes": >
  sim, claro, claro que sim, pois claro, pois sim, com certeza, de certeza, certamente, sem dúvida, sem dúvida nenhuma, obviamente, evidentemente,
  naturalmente, absolutamente, é claro, claro está, lógico, é lógico, óbvio, é óbvio, é evidente, afirmativo, positivo, acho que sim, penso que sim, creio que sim,
  julgo que sim, parece que sim, parece-me que sim, digo que sim, já disse que sim, então não, então não havia de, e de que maneira, se faz favor sim,
  ai não que não, como não, pudera, nem se pergunta, isso nem se pergunta, nem é preciso perguntar, ora se, muito, muitíssimo, imenso, bastante,
  um bocadinho, um bocado, um pouco, um pouquinho, uhum, hum hum, aham, hã hã, ya, yes, sempre, todos os dias, tudo, todos, todinho, tudinho, adoro, adorei,
  infelizmente sim, como sempre, nunca falho, nunca me esqueço, não falho, SAME, acho que SAME, penso que SAME, creio que SAME, claro que SAME, é claro que SAME,
  pois SAME, se SAME, então não SAME, então não havia de SAME, então não havia de LATER, não havia de SAME, já SAME, ainda SAME, até SAME, bem SAME, sempre SAME,
  acabei de SAME, acabei de LATER, acabei agora de LATER, acabei mesmo agora de LATER, acabei agora mesmo, acabei agora, já disse que SAME, sempre DONE

"no": >
  não, nunca, jamais, nada, nem pensar, nem por isso, nem por sombras, nem um bocadinho, nem um pouco, nem morta, nem morto, nem pó, nem uma, nem um, nenhum, nenhuma,
  de maneira nenhuma, de modo nenhum, de forma alguma, de modo algum, de maneira alguma, de forma nenhuma, de todo, ainda não, agora não, hoje não, já não, por enquanto não, para já não,
  claro que não, é claro que não, pois não, acho que não, penso que não, creio que não, julgo que não, parece que não, parece-me que não, já disse que não, isso não, isso é que não,
  não muito, não senhor, não senhora, negativo, nada disso, qual quê, que ideia, credo não, deus me livre, livra, era o que faltava, era só o que faltava, nunca na vida, nem me fale,
  infelizmente não, felizmente não, esqueci-me, esqueci, passou-me, varreu-se-me, não tive tempo, não consegui, detesto, odeio, quem dera que não,
  não SAME, nem SAME, nunca SAME, nunca mais SAME, ainda não SAME, já não SAME, acho que não SAME, penso que não SAME, creio que não SAME, claro que não SAME, pois não SAME,
  SAME lá, SAME nada, SAME lá agora, não LATER, nem LATER, nunca DONE, não vou LATER, nem vou LATER, não quero LATER, não vou SAME, não quero SAME, não me apetece SAME, não consigo SAME, não posso SAME,
  não consegui LATER, não cheguei a LATER, esqueci-me de LATER, mal SAME, quase não SAME, quase nada

unsure: >
  não sei, sei lá, eu sei lá, já não sei, nem sei, não sei bem, não sei dizer, não lhe sei dizer, não faço ideia, não faço a mínima, não faço a menor ideia, sei cá, não me lembro, já não me lembro,
  nem me lembro, não lembro, não me recordo, já não me recordo, lembro-me lá, não tenho a certeza, não tenho certeza, não tenho bem a certeza, não tenho ideia, não estou certa, não estou certo,
  não estou bem certa, não estou bem certo, talvez, talvez sim, talvez não, se calhar, se calhar sim, se calhar não, é capaz, sou capaz, quem sabe, sabe-se lá, vá-se lá saber, depende, logo se vê, logo vejo, vamos ver, veremos,
  mais ou menos, assim assim, tanto faz, tanto me faz, é-me indiferente, estou na dúvida, tenho dúvidas, estou indecisa, estou indeciso, ainda não sei, ainda não decidi, vou pensar, tenho de pensar,
  boa pergunta, agora apanhou-me, não posso garantir, não garanto, não reparei, nem sim nem não, pode ser que sim, pode ser que não, sim ou não, não sei se SAME, talvez SAME

# They agree with the question, so they mean no after "Não tomou?".
agrees: pois, pois é, pois foi, é verdade, verdade, exato, exacto, exatamente, exactamente, isso mesmo, é isso, é isso mesmo, certo, correto, nem mais, é, foi, de facto, realmente, confirmo

# Yes and no to an offer. They do not say whether something has happened.
accepts: >
  pode ser, está bem, tá bem, tá, está certo, ok, okay, de acordo, combinado, por favor, se faz favor, faz favor, faça favor, se fizer favor, agradeço, agradecia, com todo o gosto, com muito gosto,
  com gosto, com prazer, com todo o prazer, boa ideia, que boa ideia, é boa ideia, ótima ideia, porque não, por que não, vamos, vamos lá, vamos a isso, vamos embora, bora, força, venha, venha ele, venha ela, venha lá, venha daí,
  vá lá, pode, à vontade, esteja à vontade, quero, queria, gostava, adorava, aceito, apetece-me, sabia-me bem, calhava bem, vinha a calhar, vinha mesmo a calhar, dava jeito, dava-me jeito, era bom, seria bom, era ótimo,
  quem me dera, não digo que não, não me importo, não me importava, não era má ideia, não é má ideia, não vejo porque não, por mim tudo bem, por mim, seja, que remédio, se não for incómodo, se não se importa, se puder ser, já agora, parece-me bem, acho bem, perfeito
declines: >
  deixe estar, deixa estar, deixe lá, deixa lá, dispenso, não é preciso, não precisa, não preciso, não vale a pena, não se incomode, não me apetece, não quero, não posso, não estou para isso, não tenho vontade, não estou com vontade,
  estou bem assim, fico bem assim, prefiro não, prefiro ficar, antes quero ficar, é melhor não, fica para depois, fica para amanhã, fica para outra vez, fica para a próxima, fica para outro dia, mais tarde, mais logo, depois, logo mais,
  amanhã, noutra altura, outro dia, talvez mais tarde, talvez mais logo, talvez amanhã, talvez depois, já chega, chega, basta, deixe-me em paz, deixe-me estar, escusa, escusa de, já DONE, DONE agora, DONE há pouco, acabei de SAME agora

# Not yet, if the question is whether it has happened. Otherwise yes.
soon: >
  já vou, já lá vou, vou já, vou agora, é já, é para já, estou a ir, ia agora, ia agora mesmo, vou tratar disso, já trato disso, daqui a pouco, daqui a bocado, daqui a nada, daqui a bocadinho,
  LATER, já LATER, vou LATER, já vou LATER, vou já LATER, vou agora LATER, ia LATER, ia agora LATER, ia mesmo agora LATER, hei de LATER, ainda vou LATER, ainda tenho de LATER, tenho de LATER, falta LATER, logo LATER, estou à espera

# Yes, if the question is whether it has happened.
already: já, já está, já cá canta, está feito, já foi, há bocado, há bocadinho, há pouco, agora mesmo, ainda agora, logo de manhã, há que tempos, já lá vai

# How they are. That is yes or no according to what was asked.
well: >
  bem, muito bem, estou bem, estou muito bem, sinto-me bem, ótimo, ótima, estou ótimo, estou ótima, lindamente, tudo bem, está tudo bem, uma maravilha, que nem uma pedra, como um anjo, que nem um anjo, como uma pedra, toda a noite,
  melhor, melhorzinho, melhorzinha, estou melhor, muito melhor, já passou, não me queixo, não me posso queixar, não posso queixar-me, nada mal, uma delícia, estava uma delícia, estava ótimo, estava ótima, estava bom, estava boa, SAME bem, SAME muito bem, SAME melhor, SAME ótima, SAME ótimo, não SAME mal, não SAME nada mal
unwell: >
  mal, muito mal, pior, péssimo, péssima, pessimamente, estou mal, estou pior, sinto-me mal, não estou bem, não estou nada bem, não me sinto bem, uma desgraça, horrível, não preguei olho, nem preguei olho, dói-me, doem-me, dói,
  SAME mal, SAME muito mal, SAME tão mal, SAME pior, SAME pessimamente, SAME pouco, SAME muito pouco

# They take back what came before.
corrects: afinal, aliás, quer dizer, quero dizer, ou melhor, minto, mentira, espere, espera, pensando bem, pensando melhor, enganei-me, que digo eu, mudei de ideias, agora me lembro, já me lembro

# They are passed over.
filler: >
  ah, ai, oh, ó, eh, hum, hã, ui, ora, olhe, olha, então, bom, pronto, vá, eu, cá, lá, e, mas, isso, hoje, agora, ontem, por acaso, sabe, menina, minha menina, filha, minha filha, filho, querida, minha querida, amor, senhor, senhora, minha senhora,
  obrigado, obrigada, muito obrigado, muito obrigada, graças a deus, felizmente, infelizmente, credo, ora essa, homem, mulher, robô, pá, desculpe, sinceramente, francamente, para dizer a verdade, na verdade, deixe ver, deixe cá ver, deixe-me ver, ainda, também, a mim, me

# No answer, though some begin like one.
none: >
  não percebi, não ouvi, não entendi, não estou a perceber, não oiço, não ouço, não a ouvi, não sei onde, não sei quem, não sei do, não sei da, não sei dos, não sei das, o quê, como, diga, repita, como disse, quem é, quem fala, qual, porquê, para quê,
  bom dia, boa tarde, boa noite, olá, que horas são, onde estão os meus óculos, a minha filha vem cá amanhã, está a chover, o meu marido era pescador, que dia é hoje, o que é o almoço, está frio lá fora, quando eu era nova,
  a televisão está muito alta, tenho saudades da minha terra, o meu neto anda na escola, quem é a menina, isto é para quê, onde é que eu estou, ontem veio cá a minha irmã, trabalhei muitos anos no campo, gosto muito de flores
