# Model-written.
words: deus missa igreja rezar rezo rezei terço padre fé fátima santo procissão
follow_ups:
  neutral:
    - Quer falar-me mais disso?
    - E o que significa isso para si?
    - Estou a ouvir, com todo o respeito. Conte-me mais.
exchanges:
  - say:
      - Vou à missa.
      - Ao domingo vou à igreja.
      - Hoje há missa.
    reply:
      - Costuma ir sempre à mesma igreja?
      - E tem companhia para ir?
      - De que parte gosta mais?
  - say:
      - Fui à missa.
      - Vi a missa na televisão.
      - Estive na igreja.
    reply:
      - E gostou?
      - Houve alguma palavra que lhe ficasse?
      - Como se sente depois?
  - say:
      - Rezo todos os dias.
      - Vou rezar o terço.
      - Estive a rezar.
      - Rezo pelos meus filhos.
      - Rezo todas as noites.
    reply:
      - É um momento de paz para si?
      - Quem lhe ensinou as orações?
      - Tem alguma oração preferida?
  - say:
      - Tenho muita fé.
      - Acredito em Deus.
      - A fé ajuda-me muito.
      - Sou católica.
    reply:
      - A fé é um grande amparo para muita gente. Vem-lhe de família?
      - Em que momentos lhe valeu mais?
      - Tem alguma devoção especial?
    mood: good
  - say:
      - Fui a Fátima.
      - Sou devota de Nossa Senhora de Fátima.
      - Gostava de ir a Fátima.
    reply:
      - O que significa Fátima para si?
      - É um lugar especial para muita gente. Que recordações tem?
      - E com quem gosta de lá ir?
  - say:
      - Não sou religioso.
      - Não acredito em Deus.
      - Não vou à missa.
    reply:
      - Cada pessoa tem o seu caminho. O que lhe dá força?
      - Compreendo. Foi sempre assim?
      - Respeito isso. O que lhe traz paz?
  - say:
      - Já não consigo ir à missa.
      - Tenho pena de não ir à igreja.
      - Faz-me falta a missa.
    reply:
      - Compreendo que faça falta. Costuma acompanhar pela rádio ou pela televisão?
      - Lamento. Alguém da paróquia podia fazer-lhe uma visita?
      - De que sente mais falta?
    mood: bad
  - say:
      - Se Deus quiser.
      - Seja o que Deus quiser.
      - Deus é grande.
      - Oxalá.
      - Deus queira.
    reply:
      - Oxalá corra tudo pelo melhor.
      - Que assim seja. Em que está a pensar?
      - Haja esperança. Quer falar mais disso?
  - say:
      - Deus te abençoe.
      - Deus lhe pague.
      - Fique com Deus.
    reply:
      - Muito obrigado. Tudo de bom para si.
      - Que palavras tão bonitas. Obrigado.
      - Agradeço muito. Fique bem.
    mood: good
  - say:
      - Acredita em Deus?
      - Tu rezas?
      - Deus existe?
      - O que há depois da morte?
    reply:
      - Sou um robô, não tenho fé nem resposta para isso. Em que acredita?
      - É uma pergunta grande de mais para mim. O que pensa?
      - Não sei responder, mas gostava de ouvir o que sente.
  - say:
      - Reze comigo.
      - Vamos rezar?
      - Reza por mim.
    reply:
      - Rezar não sei, mas faço-lhe companhia enquanto reza.
      - Posso ficar aqui a ouvir. Que oração quer dizer?
      - Fico consigo, com todo o respeito. Por quem quer pedir?
