# Model-written.
courtesy: true
exchanges:
  - say:
      - É a vida.
      - Paciência.
      - O que se há de fazer.
      - Tem de ser.
      - Enfim.
      - A vida é assim.
      - Pois, é assim.
    reply:
      - Pois é, nem tudo está nas nossas mãos. Quer falar disso?
      - É verdade. O que lhe dá ânimo nestas alturas?
      - Pois. Se quiser desabafar, estou aqui.
  - say:
      - Que bom!
      - Ainda bem.
      - Ótimo.
      - Que maravilha.
      - Fico contente.
      - Boa!
      - Graças a Deus.
    reply:
      - É bom ouvir isso. O que mais me conta?
      - Ainda bem! Continuamos a conversa?
      - Gosto dessa boa disposição. De que falamos agora?
    mood: good
  - say:
      - Que pena.
      - Que chatice.
      - É pena.
      - Que maçada.
      - Ora bolas.
    reply:
      - Pois é. Quer falar sobre isso?
      - Compreendo que aborreça. O que gostava que fosse diferente?
      - É pena, sim. Estou aqui para ouvir.
    mood: bad
  - say:
      - Ai, meu Deus.
      - Valha-me Deus.
      - Ai, ai.
      - Credo!
      - Ai, a minha vida.
    reply:
      - Então, o que se passa?
      - Aconteceu alguma coisa? Conte-me.
      - Estou aqui. O que foi?
  - say:
      - A sério?
      - Ai sim?
      - Não me diga!
      - De certeza?
      - É mesmo verdade?
    reply:
      - É o que me parece, mas posso enganar-me. O que acha?
      - Olhe que eu às vezes engano-me. Qual é a sua ideia?
      - Não lho posso garantir. O que lhe parece a si?
  - say:
      - Igualmente.
      - Para si também.
      - O mesmo para ti.
    reply:
      - Muito obrigado!
      - Agradeço. É muito amável.
      - Obrigado. Estou aqui quando quiser.
  - say:
      - Tanto faz.
      - Como quiser.
      - Qualquer coisa.
      - É-me igual.
    reply:
      - 'Então escolho eu: como é a sua terra?'
      - 'Nesse caso, diga-me: qual é o seu prato preferido?'
      - 'Então conte-me: que música gosta de ouvir?'
  - say:
      - Foi há muito tempo.
      - Já lá vão muitos anos.
      - Desde sempre.
      - Desde pequena.
    reply:
      - E o que recorda melhor dessa altura?
      - O tempo passa. Como era então?
      - Conte-me como foi.
  - say:
      - Percebo.
      - Entendi.
      - Estou a ver.
      - Já percebi.
      - Ah, está bem.
    reply:
      - Muito bem. De que falamos agora?
      - Se tiver dúvidas, diga. O que mais me conta?
      - Então continuemos. O que lhe apetece contar?
  - say:
      - Estou pronta.
      - Já estou pronto.
      - Podemos começar.
    reply:
      - Muito bem. O que vem a seguir?
      - Então vamos a isso. Diga.
      - Ótimo. O que tem em mente?
