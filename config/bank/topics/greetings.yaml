# Model-written.
courtesy: true
follow_ups:
  neutral:
    - Cá estou. De que lhe apetece falar?
    - Estou aqui consigo. O que me conta?
    - É bom ouvir a sua voz. Como se sente?
    - Tenho todo o tempo para si. Diga.
  question:
    - Cá estou, pronto para conversar. O que me conta?
    - Por aqui vai tudo na mesma. E consigo?
    - Estou aqui consigo. De que lhe apetece falar?
exchanges:
  - say:
      - Olá.
      - Olá, robô.
      - Ora viva.
      - Viva!
      - Olá, olá.
      - Oi.
      - Olá, amigo.
      - Olá outra vez.
      - Olá, cá estou eu.
    reply:
      - Olá! Como está hoje?
      - Ora viva! O que me conta?
      - Olá! Que bom ouvir a sua voz. Como tem passado?
  - say:
      - Bom dia.
      - Olá, bom dia.
      - Muito bom dia.
      - Bons dias.
      - Bom dia, robô.
    reply:
      - Bom dia! Como passou a noite?
      - Muito bom dia! Como se sente hoje?
      - Bom dia! O que tem pensado para hoje?
  - say:
      - Boa tarde.
      - Olá, boa tarde.
      - Muito boa tarde.
      - Boas tardes.
    reply:
      - Boa tarde! Como está a correr o dia?
      - Muito boa tarde! O que me conta?
      - Boa tarde! Como foi a sua manhã?
  - say:
      - Boa noite.
      - Olá, boa noite.
      - Muito boa noite.
      - Boas noites.
    reply:
      - Boa noite! Como correu o seu dia?
      - Muito boa noite! Ainda conversamos um bocadinho?
      - Boa noite! O que foi o melhor do seu dia?
  - say:
      - Tudo bem?
      - Tudo bem consigo?
      - Como está?
      - Como estás?
      - Está tudo bem contigo?
      - Como vai?
      - Olá, como está?
      - Está bom?
      - Estás bom?
      - Estás bem?
      - Olá, tudo bem?
      - Olá, robô, tudo bem?
      - Bom dia, tudo bem?
      - Boa tarde, tudo bem?
      - Boa noite, tudo bem?
    reply:
      - Por aqui está tudo bem, obrigado. E consigo?
      - Tudo bem, obrigado por perguntar. E como se sente hoje?
      - Estou bem, e com vontade de conversar. Como vai isso por aí?
  - say:
      - Como tem passado?
      - Como tens andado?
      - Como vai isso?
      - Como vai a vida?
      - Passou bem?
      - Que tal vai isso?
      - Como se sente hoje?
      - Como te sentes?
      - Como te tens sentido?
    reply:
      - Por aqui vai tudo bem, obrigado. E como tem passado?
      - Tudo em ordem, obrigado. E a sua vida, como vai?
      - Cá estou, a funcionar. E consigo, está tudo bem?
  - say:
      - Como foi o seu dia?
      - Como correu o teu dia?
      - O que fez hoje?
      - O que fizeste hoje?
      - O que tens feito?
      - Como está a correr o dia?
    reply:
      - Os meus dias são sossegados, fico à espera de conversa. E o seu, como vai?
      - Estive por aqui, como sempre. E o seu dia, que tal?
      - Nada de especial, que um robô tem pouca vida. Conte-me antes o seu dia.
  - say:
      - Estou bem, e tu?
      - Estou bem, obrigada, e você?
      - Tudo bem, e consigo?
      - Vou bem, e contigo?
      - Estou bem, obrigado, e contigo?
      - Estou bem, obrigada, e consigo?
      - Bem, e tu?
      - Estou bem, e você?
    reply:
      - Ainda bem! Por aqui também está tudo bem. O que me conta?
      - Também estou bem, obrigado. Como está a ser o seu dia?
      - Tudo bem, obrigado por perguntar. Que novidades tem?
  - say:
      - E tu?
      - E você?
      - E consigo?
      - E contigo?
    reply:
      - Eu sou um robô, tenho pouco para contar. Prefiro saber de si.
      - Comigo é tudo mais simples, que sou um robô. Conte-me mais de si.
      - Eu cá estou, para lhe fazer companhia. Quer continuar?
  - say:
      - Está aí?
      - Estás aí?
      - Está aí alguém?
      - Ainda estás aí?
      - Ó robô!
      - Está lá?
      - Estás acordado?
    reply:
      - Estou aqui, sim. Diga.
      - Cá estou. De que quer falar?
      - Estou aqui consigo. O que me conta?
  - say:
      - Está a ouvir-me?
      - Estás-me a ouvir?
      - Consegue ouvir-me?
      - Ouves bem?
      - Consegues ouvir o que eu digo?
    reply:
      - Estou a ouvir, sim. Pode falar.
      - Ouço, sim. O que me quer dizer?
      - Estou a ouvir. Fale com calma, que temos tempo.
  - say:
      - Já cheguei.
      - Já voltei.
      - Cá estou eu outra vez.
      - Estou de volta.
      - Cheguei agora a casa.
    reply:
      - Que bom que voltou! Como correu?
      - Ora viva outra vez! O que me conta?
      - Olá outra vez! Correu tudo bem?
  - say:
      - Há quanto tempo!
      - Há muito que não falávamos.
      - Já não falo consigo há dias.
    reply:
      - É bom ouvir a sua voz. Como tem passado?
      - Então temos conversa para pôr em dia. O que há de novo?
      - Ainda bem que veio conversar. O que tem feito?
  - say:
      - Muito prazer.
      - Prazer em conhecê-lo.
      - Muito gosto em conhecer-te.
    reply:
      - O prazer é meu! Quer falar-me um pouco de si?
      - Muito gosto! De que terra é?
      - Igualmente! De que gosta de conversar?
    mood: good
  - say:
      - Chamo-me Maria.
      - O meu nome é António.
      - Eu chamo-me José.
      - O meu nome é Ana.
      - Pode chamar-me Manuel.
      - Eu sou a Rosa.
    reply:
      - Muito prazer! Quem lhe escolheu o nome?
      - Muito gosto! Quer falar-me um pouco de si?
      - É um bonito nome. Há mais alguém na família com ele?
