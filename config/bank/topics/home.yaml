# Model-written.
words: casa quarto cozinha sala roupa loiça banho janela varanda
follow_ups:
  neutral:
    - Conte-me mais, que eu estou a ouvir.
    - E como se sente com isso?
    - Estou a perceber. E que mais me conta?
exchanges:
  - say:
      - Vou arrumar a casa.
      - Tenho de limpar a cozinha.
      - Vou lavar a loiça.
      - Tenho roupa para passar.
      - Vou estender a roupa.
      - Estou a arrumar o quarto.
      - Quero arrumar o quarto.
      - Vou limpar a casa.
      - Vou passar a ferro.
      - Vou lavar a roupa.
    reply:
      - Em casa há sempre que fazer. Tem quem ajude?
      - Vá com calma, uma coisa de cada vez. E depois?
      - E costuma ouvir música enquanto trabalha?
  - say:
      - Já arrumei a casa.
      - Estive a limpar.
      - Já fiz a cama.
      - Lavei a roupa.
      - Já lavei a loiça.
      - Estive a passar a ferro.
      - Estive a arrumar.
    reply:
      - Trabalho feito! Agora merece descansar.
      - Sabe bem ver tudo em ordem. E agora?
      - Muito bem. Deu muito trabalho?
    mood: good
  - say:
      - Vou tomar banho.
      - Vou-me vestir.
      - Vou-me arranjar.
      - Vou fazer a barba.
      - Vou lavar os dentes.
    reply:
      - Vá com calma. Depois continuamos.
      - Com certeza, eu fico por aqui.
      - Até já! Leve o tempo que precisar.
  - say:
      - Já tomei banho.
      - Já me vesti.
      - Já estou arranjada.
      - Fiz a barba.
    reply:
      - Sabe bem, não sabe? O que vem a seguir?
      - Muito bem. Que planos tem agora?
      - E como se sente?
    mood: good
  - say:
      - Não sei o que vestir.
      - O que hei de vestir hoje?
      - Que roupa levo?
    reply:
      - Com que roupa se sente melhor?
      - De que cor lhe apetece andar hoje?
      - É para ficar por casa ou para sair?
  - say:
      - A televisão avariou.
      - A torneira está a pingar.
      - A máquina de lavar não funciona.
      - Fundiu-se a lâmpada.
      - O aquecedor está estragado.
    reply:
      - Que maçada. Tem a quem pedir que veja isso?
      - Arranjar não consigo, infelizmente. Já avisou alguém?
      - Que aborrecimento. Está assim há muito?
    mood: bad
  - say:
      - Faltou a luz.
      - Não há água.
      - Estamos sem eletricidade.
    reply:
      - Que transtorno. Tem alguém a quem avisar?
      - Vá com cuidado. Foi há muito tempo?
      - Que maçada. Sabe se os vizinhos estão na mesma?
    mood: bad
  - say:
      - Parti um copo.
      - Entornei o café.
      - Deixei cair um prato.
    reply:
      - Acontece. Não se magoou?
      - Deixe lá. Cuidado com o chão, e peça ajuda para limpar.
      - O que importa é que esteja bem. Há alguém que ajude?
    mood: bad
  - say:
      - Gosto da minha casa.
      - Moro nesta casa há cinquenta anos.
      - Sinto-me bem em casa.
    reply:
      - Uma casa guarda muitas histórias. Qual é o seu canto preferido?
      - Como é a sua casa?
      - Lembra-se do dia em que se mudou?
    mood: good
  - say:
      - Estou à janela.
      - Gosto de ver as pessoas a passar.
      - Estou na varanda.
      - Estou no jardim.
    reply:
      - E o que se vê daí?
      - Há muito movimento hoje?
      - É um bom sítio para estar. O que lhe chama a atenção?
  - say:
      - Estou sentada no sofá.
      - Estou aqui a descansar.
      - Estou no meu quarto.
      - Estou deitado na cama.
    reply:
      - E está confortável?
      - Então conversamos um bocadinho. Em que estava a pensar?
      - Faço-lhe companhia. Como se sente?
  - say:
      - Não percebo nada de telemóveis.
      - Não sei mexer no computador.
      - Estas tecnologias são complicadas.
      - Não me entendo com a internet.
    reply:
      - Essas coisas nem sempre são bem feitas. Tem quem ensine com calma?
      - Comigo basta falar. O que gostava de conseguir fazer?
      - Compreendo. Como se davam notícias antigamente?
    mood: bad
  - say:
      - Tenho um telemóvel novo.
      - Aprendi a mandar mensagens.
      - Já sei mexer no tablet.
    reply:
      - Muito bem! Como se está a dar?
      - Nunca é tarde para novidades. Quem ajudou?
      - E com quem quer falar primeiro?
    mood: good
  - say:
      - Hoje vem a senhora da limpeza.
      - Tenho apoio domiciliário.
      - Trazem-me o almoço a casa.
    reply:
      - É bom ter essa ajuda. Dão-se bem?
      - E dá para dois dedos de conversa?
      - Há quanto tempo tem esse apoio?
  - say:
      - Não quero tomar banho.
      - Não me quero vestir.
      - Não me quero levantar.
    reply:
      - Compreendo. O que é que lhe custa mais?
      - Há dias assim. Sente-se bem?
      - Está bem. Já disse a quem cuida de si como prefere?
  - say:
      - Mudei de casa.
      - Vou mudar de quarto.
      - Vou viver com a minha filha.
    reply:
      - É uma grande mudança. Como se sente com isso?
      - E o que lhe parece?
      - O que faz questão de ter consigo?
  - say:
      - Vou acender a lareira.
      - Liguei o aquecedor.
      - Estou embrulhada numa manta.
    reply:
      - O quentinho sabe bem. Está confortável?
      - Com cuidado, e bom aconchego. Está muito frio?
      - Como eram os invernos na sua infância?
  - say:
      - Gosto de andar bem vestida.
      - Sempre fui vaidosa.
      - Gosto de usar gravata.
    reply:
      - Faz muito bem. Qual é a sua peça preferida?
      - Como era a moda na sua juventude?
      - E de que cores gosta mais?
