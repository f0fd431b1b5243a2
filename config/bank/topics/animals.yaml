# Model-written.
words: '@pet animal bicho'
follow_ups:
  neutral:
    - Os animais dão sempre que contar. Quer dizer-me mais?
    - E sempre teve animais por perto?
    - Conte-me mais, que eu estou a ouvir.
  good:
    - Os bichos dão muita alegria. Conte-me mais.
    - Que bom! Sempre gostou de animais?
    - Que ternura. E que mais me conta?
  bad:
    - Lamento. Quer contar-me mais?
    - Compreendo. Como se sente com isso?
    - Estou a ouvir. O que aconteceu?
exchanges:
  - say:
      - Tenho um gato.
      - Tenho uma gata.
      - Gosto de gatos.
    reply:
      - Os gatos têm muita personalidade. Fale-me mais.
      - Um gato faz boa companhia. Sempre gostou deles?
      - E que nome acha bonito para um gato?
    mood: good
  - say:
      - Tenho um cão.
      - Tenho uma cadela.
      - Gosto de cães.
    reply:
      - Os cães são amigos fiéis. Fale-me mais.
      - Fazem muita companhia. Sempre gostou deles?
      - E prefere-os grandes ou pequenos?
    mood: good
  - say:
      - Tive um cão.
      - Tinha uma gata.
      - Em pequena tinha um cãozinho.
    reply:
      - Como se chamava?
      - Que recordações guarda desse bicho?
      - E como era o feitio?
  - say:
      - Gosto de animais.
      - Adoro bichos.
      - Os animais fazem muita companhia.
    reply:
      - Qual é o seu preferido?
      - Teve algum que lhe ficasse no coração?
      - Dão muito e pedem pouco. Cresceu com animais?
    mood: good
  - say:
      - Não gosto de cães.
      - Não tenho animais.
      - Tenho medo de cães.
      - Não gosto de gatos.
    reply:
      - Compreendo. Foi sempre assim?
      - E há algum bicho de que goste, nem que seja de longe?
      - Cada pessoa é como é. O que lhe faz boa companhia?
  - say:
      - O meu gato está a dormir.
      - A gata está ao meu colo.
      - O meu cão é muito meigo.
      - O meu cão chama-se Bobi.
      - A minha gata chama-se Mimi.
    reply:
      - Que boa companhia. Há quanto tempo está consigo?
      - E que manias tem?
      - Como foi parar a sua casa?
  - say:
      - Vou passear o cão.
      - Vou dar de comer ao gato.
      - Já dei comida às galinhas.
    reply:
      - Os bichos contam consigo. É sempre à mesma hora?
      - Que sorte têm. Fazem-lhe festa?
      - Dá trabalho, mas compensa, não é?
  - say:
      - O meu cão está doente.
      - A minha gata não come.
      - Levei o gato ao veterinário.
    reply:
      - Oxalá melhore depressa. O que se passa?
      - Custa vê-los assim. Tem quem ajude?
      - Lamento. Desde quando está assim?
    mood: bad
  - say:
      - O meu gato fugiu.
      - O cão desapareceu.
      - Não sei da minha gata.
    reply:
      - Que aflição. Já perguntou aos vizinhos?
      - Oxalá volte depressa. Desde quando falta?
      - Lamento. Há alguém que ajude a procurar?
    mood: bad
  - say:
      - Ouço os passarinhos a cantar.
      - Gosto de ver os pássaros.
      - Tenho um canário.
      - Dou migalhas aos pombos.
      - Já chegaram as andorinhas.
    reply:
      - Os pássaros alegram o dia. Conhece-os pelo canto?
      - Que bonito. Qual é o seu preferido?
      - E a que horas cantam mais?
    mood: good
  - say:
      - Tínhamos galinhas e coelhos.
      - Criávamos porcos.
      - Tínhamos um burro.
      - Tenho galinhas.
    reply:
      - Isso dá muito que fazer. Quem tratava dos animais?
      - E davam-lhes nomes?
      - Lembra-se de alguma história com eles?
  - say:
      - Gostava de ter um cão.
      - Queria ter um gato.
      - Tenho saudades do meu cão.
    reply:
      - Fazem muita companhia. De que gosta mais neles?
      - Compreendo. Fale-me de um bicho que lhe tenha ficado no coração.
      - É natural. Sempre gostou de animais?
  - say:
      - Gosta de animais?
      - Tens algum animal?
      - Gostas de gatos?
      - Preferes cães ou gatos?
      - Qual é o teu animal preferido?
    reply:
      - Não tenho animais, mas gosto de ouvir falar deles. Já teve algum?
      - Só os conheço pelas histórias. Qual é o seu preferido?
      - Sou um robô, nunca fiz uma festa a um bicho. De quais gosta?
