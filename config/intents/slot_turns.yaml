# The turns that weights.json is fitted on, each with the value that it gives, or ~ for none. Model-written.
# `answers` follow a question for the first slot. In `corrections`, that slot holds its first value.
telephone:
  examples: [Ligue à minha nora, Queria falar com o meu irmão]
  slots: {who: [nora, irmão, afilhada, neto, Dona Adelaide, Joaquim]}
  requests:
    Telefone à minha nora: nora
    Queria ouvir o meu netinho: neto
    Ligue à Adelaide: Dona Adelaide
    Ligue à dona Fernanda: ~
    Ligue ao Joaquin: Joaquim
    Ligue ao Jaquim: Joaquim
    Ligue ao Manuel: ~
    Faça uma chamada: ~
    Quero falar com a família: ~
    Ligue ao meu rapaz: ~
    Ligue para a farmácia: ~
    Ligue ao sogro do meu neto: ~
    Telefone à mulher do Joaquim: ~
    Ligue à amiga da minha nora: ~
    Ligue ao meu primo, que vive com o meu irmão: ~
    Ligue à minha nora para saber do meu neto: nora
    Ligue ao meu irmão e diga que a afilhada chegou: irmão
    Ligue à nora, não, ao meu neto: neto
    Ligue ao meu neto, aliás, à afilhada: afilhada
    ligue ao meu irmão quer dizer ao meu neto: neto
    Ligue ao meu tio, perdão, ao meu irmão: irmão
    Ligue ao meu irmão, não, ao meu cunhado: ~
    Ligue ao meu neto, não à nora: neto
    Ligue à afilhada em vez do meu irmão: afilhada
  answers:
    À minha afilhada: afilhada
    Ao Joaquim: Joaquim
    À Adelaide, se faz favor: Dona Adelaide
    Ao meu netinho: neto
    Ao António: ~
    Não sei: ~
    À família: ~
    Para o banco: ~
    Ao meu irmão, não à nora: irmão
  corrections:
    Não, ao meu neto: neto
    não ao meu irmão: irmão
    Não é à nora, é à afilhada: afilhada
    Não à nora, ao neto: neto
    À nora não, ao Joaquim: Joaquim
    não é a nora é o meu neto: neto
    Eu disse neto e não nora: neto
    Não, não: ~
drink:
  examples: [Traga-me uma cevada, Queria um sumo de laranja]
  slots: {what: [cevada, sumo de laranja, chá, chá de camomila, água com gás, chocolate quente]}
  requests:
    Uma cevadinha, por favor: cevada
    Queria um chazinho: chá
    Faça-me um chá de camomila: chá de camomila
    Apetecia-me uma camomila: chá de camomila
    Traga um sumo: sumo de laranja
    Queria um chocolate: chocolate quente
    Traga uma sevada: cevada
    Um chá de camomilla: chá de camomila
    Queria beber qualquer coisa: ~
    Tenho sede: ~
    Traga-me uma coca-cola: ~
    Queria um refresco: ~
    Queria uma bebida: ~
    Um chá, ou melhor, uma cevada: cevada
    Um chá sem sumo de laranja: chá
  answers:
    Pode ser chá: chá
    Sumo: sumo de laranja
    De camomila: chá de camomila
    Um cacau quentinho: chocolate quente
    Uma gasosa com água: água com gás
    Tanto faz: ~
    Um bagaço: ~
    O que houver: ~
  corrections:
    Não, antes um chá: chá
    Cevada não, sumo de laranja: sumo de laranja
    Afinal prefiro chocolate quente: chocolate quente
carry:
  examples: [Leve isto da cozinha para a varanda, Leve o saco para a despensa]
  slots:
    origin: [cozinha, varanda, despensa, sala, sala de costura]
    destination: [cozinha, varanda, despensa, sala, sala de costura]
  requests:
    Leve a caixa da sala para a cozinha: [sala, cozinha]
    Traga o cesto da despensa para a varanda: [despensa, varanda]
    Leve para a sala o que está na bandeja: [~, sala]
    Leve isto à despensa: [~, despensa]
    Tire o balde da varanda: [varanda, ~]
    Leve para a cozinha o prato da sala: [sala, cozinha]
    Leve isto até à sala de costura: [~, sala de costura]
    Traga as linhas da sala de costura: [sala de costura, ~]
    Vá da varanda à cozinha: [varanda, cozinha]
    Leve isto daqui: [~, ~]
  answers:
    Na despensa: [despensa, ~]
    Varanda: [varanda, ~]
    Da sala para a cozinha: [sala, cozinha]
listen:
  examples: [Ponha uma valsa, Mude para as marchas populares, Ponha na música sacra]
  slots: {what: [valsa, música clássica, música sacra, cante alentejano, marchas populares]}
  requests:
    Toque umas valsas: valsa
    Ponha qualquer coisa clássica: música clássica
    Queria ouvir música sacra: música sacra
    Ponha as marchas: marchas populares
    Queria ouvir um alentejano: cante alentejano
    Ponha um bocado de Chopin: música clássica
    Toque uma sinfonia: música clássica
    Saia da valsa e passe para a música sacra: música sacra
    Saia da valsa e meta no cante alentejano: cante alentejano
    Ponha música: ~
    Queria uma musiquinha: ~
    Toque uma canção alegre: ~
    Ponha a tocar qualquer coisa: ~
    Dê-me música para dançar: ~
    Queria ouvir Mozart e Beethoven: música clássica
  answers:
    Clássica: música clássica
    Cânticos da igreja: música sacra
    Uma valsinha: valsa
    Uma qualquer: ~
    Música: ~
book:
  examples: [Marque o dentista para quinta, Queria ir à fisioterapia]
  slots:
    service: [dentista, fisioterapia, oftalmologista, análises]
    day: [segunda-feira, quinta-feira, sábado, amanhã, depois de amanhã]
  requests:
    Marque o dentista para amanhã: [dentista, amanhã]
    Queria fisioterapia na quinta: [fisioterapia, quinta-feira]
    Marque as análises para segunda: [análises, segunda-feira]
    Preciso do oftalmolgista no sábado: [oftalmologista, sábado]
    Marque fisoterapia: [fisioterapia, ~]
    Marque para depois de amanhã: [~, depois de amanhã]
    Tenho um dente a abanar, marque para sábado: [dentista, sábado]
    Queria que me vissem os olhos: [oftalmologista, ~]
    Marque uma consulta: [~, ~]
    Queria uma marcação para a semana: [~, ~]
    Marque o cardiologista para terça-feira: [~, ~]
    Na quinta-feira, não, no sábado, quero o dentista: [dentista, sábado]
  answers:
    O dentista: [dentista, ~]
    Análises, amanhã: [análises, amanhã]
    É para tratar dos dentes: [dentista, ~]
    O ortopedista: [~, ~]
read:
  examples: [Leia-me as notícias de economia, Quero saber as novidades]
  slots: {topic: [economia, desporto, saúde, religião, tempo]}
  requests:
    Leia a parte do desporto: desporto
    O que há de novo no futebol: desporto
    Como vão os bancos e a bolsa: economia
    Leia o que disse o Papa na igreja: religião
    O que dizem do Benfica: desporto
    Leia o que há sobre as pensões: economia
    Leia as notícias: ~
    O que vem no jornal: ~
    Conte-me as novidades do país: ~
    Leia as notícias de hoje: ~
    Leia as notícias do estrangeiro: ~
  answers:
    Da saúde: saúde
    Do futebol: desporto
    Sobre dinheiro e negócios: economia
    Qualquer uma: ~
