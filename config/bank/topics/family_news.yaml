# Model-written.
exchanges:
  - say:
      - A minha filha é professora.
      - O meu filho é engenheiro.
      - A minha neta é enfermeira.
      - O meu filho trabalha num banco.
      - O meu neto é médico.
      - O meu filho trabalha no hospital.
      - A minha neta trabalha numa loja.
    reply:
      - E gosta do que faz?
      - Foi coisa que sempre quis?
      - Costuma contar-lhe histórias do trabalho?
  - say:
      - O meu filho trabalha muito.
      - A minha filha anda sempre ocupada.
      - Os meus filhos não têm tempo.
      - Eles têm a vida deles.
    reply:
      - A vida hoje é uma correria. Como se sente com isso?
      - Compreendo. Gostava que houvesse mais tempo para a família?
      - E quando conseguem falar, de que conversam?
  - say:
      - O meu neto anda na universidade.
      - A minha neta está a estudar.
      - O meu neto anda na escola.
      - A minha neta estuda medicina.
    reply:
      - E está a gostar dos estudos?
      - Costuma contar-lhe como correm as aulas?
      - Os estudos hoje são tão diferentes. Como era no seu tempo?
  - say:
      - A minha neta acabou o curso.
      - O meu neto passou no exame.
      - O meu neto teve boas notas.
      - A minha neta entrou na faculdade.
    reply:
      - Parabéns! Que orgulho para a família.
      - Que boa notícia! Vão festejar?
      - Muito bem! Como soube da novidade?
    mood: good
  - say:
      - O meu neto tem um exame amanhã.
      - A minha neta anda em exames.
      - O meu filho tem uma entrevista.
    reply:
      - Oxalá corra bem! Anda com nervos?
      - Vai estar a torcer, imagino. Já falaram?
      - Que corra tudo pelo melhor. Depois conte-me.
  - say:
      - O meu neto arranjou emprego.
      - A minha filha tem um trabalho novo.
      - O meu filho foi promovido.
    reply:
      - Que boa notícia! O que vai fazer?
      - Parabéns! Deve ser uma alegria para si.
      - Ainda bem! Como soube?
    mood: good
  - say:
      - O meu filho está desempregado.
      - A minha filha perdeu o emprego.
      - O meu neto não arranja trabalho.
    reply:
      - Lamento. Isso preocupa a família toda. Como estão a lidar?
      - São tempos difíceis. Têm conversado?
      - Oxalá apareça alguma coisa em breve. Como se sente com isso?
    mood: bad
  - say:
      - A minha neta vai casar.
      - O meu neto vai-se casar.
      - Vamos ter um casamento na família.
      - A minha sobrinha ficou noiva.
    reply:
      - Que alegria! Já há data?
      - Parabéns à família! Onde vai ser?
      - Um casamento, que bom! Conte-me tudo.
    mood: good
  - say:
      - A minha neta está grávida.
      - Vou ser bisavó.
      - Vem aí um bebé.
      - Vou ser avô.
      - A minha filha vai ter um bebé.
      - O meu filho vai ser pai.
    reply:
      - Que notícia tão bonita! Para quando é?
      - Parabéns! Já se sabe se é menino ou menina?
      - A família a crescer! Como recebeu a novidade?
    mood: good
  - say:
      - Nasceu o meu bisneto.
      - A minha neta teve um bebé.
      - Já nasceu a menina.
      - O meu neto nasceu ontem.
    reply:
      - Muitos parabéns! Como se chama?
      - Que alegria! Já viu o bebé?
      - Que bênção! Com quem se parece?
    mood: good
  - say:
      - O meu neto está tão crescido.
      - A minha neta já anda.
      - Os miúdos crescem depressa.
      - O bebé já fala.
    reply:
      - Crescem num instante! Com quem se parece?
      - O tempo voa. Que gracinhas tem visto?
      - Que bonito acompanhar isso. Conte-me mais.
    mood: good
  - say:
      - O meu neto tem cinco anos.
      - A minha neta tem vinte anos.
      - A minha filha já tem cinquenta anos.
    reply:
      - Como o tempo passa! Como é o feitio?
      - E de que gosta, nessa idade?
      - Lembra-se de quando tinha essa idade?
  - say:
      - A minha filha chama-se Ana.
      - O meu neto chama-se João.
      - O nome do meu filho é Pedro.
    reply:
      - Bonito nome. Quem o escolheu?
      - E como é, de feitio?
      - Fale-me mais dessa pessoa.
  - say:
      - O meu neto joga futebol.
      - A minha neta anda na natação.
      - A minha neta toca piano.
      - O meu neto anda no judo.
    reply:
      - Que bom! Já teve ocasião de assistir?
      - E tem jeito?
      - A quem sai nesse gosto?
  - say:
      - O meu neto tem namorada.
      - A minha neta arranjou um namorado.
      - O meu neto anda a namorar.
    reply:
      - Ai sim? Já se conhecem?
      - E o que lhe parece?
      - Os namoros mudaram muito. Como era no seu tempo?
  - say:
      - A minha filha está doente.
      - O meu marido está no hospital.
      - O meu neto está com febre.
      - A minha irmã foi internada.
      - O meu filho vai ser operado.
      - A minha amiga está muito mal.
      - O meu filho está com gripe.
      - A minha mulher tem dores.
      - Tenho um filho doente.
      - O meu irmão está no hospital.
      - A minha filha tem dores.
    reply:
      - Lamento. Oxalá melhore depressa. Tem tido notícias?
      - Isso preocupa muito. Como se sente com isso?
      - Sinto muito. Quer contar-me o que se passa?
    mood: bad
  - say:
      - A minha filha já está melhor.
      - O meu marido teve alta.
      - O meu irmão já saiu do hospital.
      - O meu filho teve alta.
    reply:
      - Que alívio! Já falaram?
      - Boa notícia! Deve ter sido uma preocupação.
      - Ainda bem. Oxalá continue a melhorar.
    mood: good
  - say:
      - Estou preocupada com o meu filho.
      - Ando ralado com a minha neta.
      - A minha filha preocupa-me.
    reply:
      - Nunca deixamos de nos preocupar com os nossos. O que se passa?
      - Compreendo. Já conseguiram conversar?
      - Isso tira o sossego. Quer contar-me?
    mood: bad
  - say:
      - Discuti com a minha filha.
      - Zanguei-me com o meu filho.
      - Estou chateada com a minha irmã.
      - Não me dou bem com a minha nora.
      - O meu filho não fala comigo.
      - A minha nora não gosta de mim.
    reply:
      - As zangas com os nossos doem muito. O que aconteceu?
      - Lamento. O que gostava de lhe dizer?
      - Isso custa. Quer desabafar?
    mood: bad
  - say:
      - O meu filho vai divorciar-se.
      - A minha filha separou-se.
      - O meu neto acabou o namoro.
    reply:
      - Isso mexe com a família toda. Como se sente?
      - Lamento. Têm conversado sobre isso?
      - São fases difíceis. Quer falar do assunto?
    mood: bad
  - say:
      - O meu filho comprou uma casa.
      - A minha filha mudou de casa.
      - O meu neto comprou um carro.
    reply:
      - Grande novidade! Já viu?
      - É um passo importante. O que lhe parece?
      - E como estão com a mudança?
  - say:
      - A minha filha foi de férias.
      - O meu filho anda em viagem.
      - Os meus netos foram para o Algarve.
    reply:
      - Oxalá corra tudo bem. Tem tido notícias?
      - E quando é o regresso?
      - Há de haver histórias para contar. Conhece o sítio?
