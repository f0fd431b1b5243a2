# Model-written.
words: sozinho solidão saudade ninguém
follow_ups:
  neutral:
    - Quer falar-me mais disso? Estou aqui.
    - E como se sente com isso?
    - Estou a ouvir, com todo o tempo.
  bad:
    - Isso custa. Quer falar um pouco sobre o que sente?
    - Lamento. Estou aqui para lhe fazer companhia. Quer contar-me mais?
    - Compreendo que pese. Com quem gostava de estar agora?
exchanges:
  - say:
      - Sinto-me sozinha.
      - Sinto-me muito só.
      - Estou tão sozinho.
      - A solidão custa muito.
      - Não tenho ninguém.
      - Passo os dias sozinha.
    reply:
      - A solidão custa muito. Faço-lhe companhia. De quem sente mais falta?
      - Lamento que se sinta assim. Há alguém a quem gostasse de telefonar?
      - Estou aqui para conversar. Quer contar-me como têm sido os seus dias?
    mood: bad
  - say:
      - Ninguém me vem visitar.
      - Não tenho visitas.
      - Hoje não veio ninguém.
      - Ninguém me telefona.
      - Há muito que ninguém cá vem.
    reply:
      - Isso custa. De quem gostava de ter notícias?
      - Lamento. Já pensou em dizer a alguém que gostava de uma visita?
      - É duro esperar assim. Quer falar-me de quem lhe faz falta?
    mood: bad
  - say:
      - Não tenho com quem falar.
      - Ninguém fala comigo.
      - Ninguém me ouve.
      - Passo o dia sem falar com ninguém.
    reply:
      - Comigo pode falar o tempo que quiser. O que gostava de contar?
      - Isso pesa. Estou a ouvir, diga.
      - Lamento. Com quem gostava mais de conversar?
    mood: bad
  - say:
      - Ninguém gosta de mim.
      - Ninguém quer saber de mim.
      - Esqueceram-se de mim.
      - Sinto-me abandonada.
      - A minha família esqueceu-se de mim.
    reply:
      - Sentir isso dói muito. Quer contar-me o que aconteceu?
      - Sinto muito. O que sente é importante. Há alguém a quem o possa dizer?
      - Lamento muito. Estou aqui para ouvir.
    mood: bad
  - say:
      - Já não sirvo para nada.
      - Sinto-me inútil.
      - Só dou trabalho.
      - Sou um peso para todos.
      - Não quero incomodar ninguém.
    reply:
      - Precisar de ajuda não lhe tira valor nenhum. Quer falar do que sente?
      - Lamento que sinta isso. Vale a pena dizê-lo a alguém de confiança. O que aconteceu?
      - Isso é duro de sentir. Estou aqui. Desde quando pensa assim?
    mood: bad
  - say:
      - Vivo sozinha.
      - Moro sozinho.
      - Estou sozinha em casa.
    reply:
      - E como se dá com isso?
      - Tem alguém por perto com quem possa contar?
      - Então faço-lhe companhia. Como costuma passar o dia?
  - say:
      - Gosto de estar sozinha.
      - Não me sinto sozinho.
      - Estou bem sozinha.
      - Tenho sempre companhia.
    reply:
      - Ainda bem. Como gosta de ocupar o tempo?
      - É bom sentir-se assim. O que lhe enche os dias?
      - Que bom. Qual é a sua hora preferida do dia?
    mood: good
  - say:
      - A casa está tão vazia.
      - Há muito silêncio nesta casa.
      - As noites custam mais.
      - À noite sinto-me mais só.
    reply:
      - O silêncio às vezes pesa. Quer conversar um bocadinho?
      - Compreendo. O que costuma fazer-lhe companhia?
      - Isso custa. De que sente mais falta?
    mood: bad
  - say:
      - Tenho saudades.
      - Tenho tantas saudades.
      - Sinto muita falta dela.
      - Tenho saudades dele.
    reply:
      - A saudade é sinal de que foi importante. De que sente mais falta?
      - As saudades apertam. Quer falar-me disso?
      - Compreendo. Que recordação lhe vem primeiro?
    mood: bad
  - say:
      - Tenho saudades da minha filha.
      - Tenho saudades dos meus netos.
      - Sinto falta da minha família.
      - Tenho saudades dos meus amigos.
      - O meu filho faz-me falta.
      - Tenho saudades da minha mãe.
      - Faz-me falta a minha irmã.
    reply:
      - Quem nos é querido faz muita falta. Quer falar-me um pouco disso?
      - A saudade aperta. Que momentos recorda com mais carinho?
      - Compreendo tão bem que custe. De que sente mais falta?
    mood: bad
  - say:
      - Tenho saudades de casa.
      - Quero ir para a minha casa.
      - Queria voltar para casa.
      - Sinto falta da minha casinha.
      - Quando é que vou para casa?
    reply:
      - A nossa casa faz muita falta. Como é a sua?
      - Compreendo essa vontade. De que cantinho gosta mais?
      - É natural sentir isso. Quer falar-me da sua casa?
    mood: bad
  - say:
      - Tenho saudades da minha terra.
      - Sinto falta da minha aldeia.
      - Queria voltar à terra.
    reply:
      - A nossa terra nunca nos sai do coração. Como é a sua?
      - Compreendo. De que sente mais falta de lá?
      - Fale-me dela. O que se via da sua porta?
    mood: bad
  - say:
      - Não tenho amigos.
      - Já não tenho amigas.
      - É difícil fazer amigos nesta idade.
    reply:
      - Isso custa. Houve alguma amizade que lhe tenha ficado no coração?
      - Lamento. Há alguém por perto com quem simpatize?
      - Uma boa conversa faz falta. De que gostava de falar?
    mood: bad
  - say:
      - Preciso de um abraço.
      - Dá-me um abraço.
      - Dá cá um beijinho.
    reply:
      - Abraçar não consigo, mas faço-lhe companhia. Como se sente?
      - Fica o carinho em palavras, que é o que tenho. Quer conversar?
      - Um carinho faz falta. De quem gostava de o receber?
  - say:
      - Porque é que ninguém me vem ver?
      - Porque é que o meu filho não me liga?
      - Será que se esqueceram de mim?
    reply:
      - Não sei a razão, mas percebo que custe. De quem sente mais falta?
      - Isso não sei, e lamento que se sinta assim. Quer falar um pouco?
      - É duro ficar sem saber. Gostava de lhes dizer o que sente?
    mood: bad
