# Model-written.
exchanges:
  - say:
      - Estou bem.
      - Estou bem, obrigada.
      - Tudo bem.
      - Bem, obrigado.
      - Sinto-me bem.
      - Está tudo bem.
      - Vou bem, graças a Deus.
      - Muito bem.
      - Bem.
      - Estou boa.
    reply:
      - Ainda bem! O que me conta de novo?
      - É bom saber. Como está a ser o seu dia?
      - Que bom! De que lhe apetece falar?
    mood: good
  - say:
      - Estou ótima.
      - Sinto-me muito bem hoje.
      - Estou cheio de energia.
      - Hoje estou bem-disposta.
      - Acordei bem-disposto.
      - Estou de bom humor.
      - Estou muito animada.
      - Acordei cheia de genica.
      - Sinto-me com mais forças.
    reply:
      - Que maravilha! A que se deve essa boa disposição?
      - Assim é que é! Como vai aproveitar o dia?
      - Que bom ouvir isso! O que lhe apetece fazer?
    mood: good
  - say:
      - Estou feliz.
      - Estou muito contente.
      - Hoje estou alegre.
      - Sinto-me feliz.
      - Que alegria!
      - Estou feliz porque vou ver a minha família.
    reply:
      - Que bom! O que lhe deu essa alegria?
      - É tão bom ouvir isso. Conte-me tudo!
      - A alegria sabe melhor partilhada. Qual é o motivo?
    mood: good
  - say:
      - Mais ou menos.
      - Assim-assim.
      - Vai-se andando.
      - Cá vou indo.
      - Cá estamos.
      - Nem bem nem mal.
      - Vou andando como posso.
      - Podia estar melhor.
    reply:
      - Um dia de cada vez, não é? O que podia ser melhor?
      - Há dias assim. Quer contar-me como tem sido?
      - Compreendo. Há alguma coisa que lhe pese?
  - say:
      - Não me posso queixar.
      - Não estou mal.
      - Nada mal.
      - Podia ser pior.
      - Menos mal.
    reply:
      - Já não é mau! O que tem feito?
      - Ainda bem. O que me conta?
      - É bom saber. Como está a ser o dia?
    mood: good
  - say:
      - Não estou bem.
      - Estou mal.
      - Não me sinto bem.
      - Hoje não estou nada bem.
      - Sinto-me mal.
      - Mal.
      - Não ando bem.
      - Não me sinto muito bem.
    reply:
      - Lamento. O que sente? Se for do corpo, avise já alguém que esteja perto.
      - Conte-me o que se passa. Se piorar, chame alguém ou ligue para o SNS 24.
      - Sinto muito. É o corpo ou é o ânimo? Não deixe de dizer a quem cuida de si.
    mood: bad
  - say:
      - Estou melhor.
      - Já me sinto melhor.
      - Hoje estou melhorzinha.
      - Já passou.
      - Estou muito melhor do que ontem.
    reply:
      - Que boa notícia! O que ajudou?
      - Ainda bem que está melhor. O que lhe apetece fazer agora?
      - Que alívio! Vá com calma, e conte-me como tem sido.
    mood: good
  - say:
      - Estou pior.
      - Hoje estou pior do que ontem.
      - Não tenho melhorado.
    reply:
      - Lamento. Diga isso a quem cuida de si, ou ligue para o SNS 24.
      - Sinto muito. O que piorou?
      - Isso preocupa. Há alguém por perto a quem possa dizer?
    mood: bad
  - say:
      - Não estou triste.
      - Não estou preocupada.
      - Não tenho medo.
      - Não estou cansado.
      - Não estou zangada.
    reply:
      - Ainda bem. E como se sente, então?
      - É bom saber. O que me conta?
      - Tanto melhor. De que lhe apetece falar?
    mood: good
  - say:
      - Estou na mesma.
      - Está tudo na mesma.
      - Estou como sempre.
      - Tudo normal.
    reply:
      - E isso é bom ou é mau?
      - Compreendo. O que gostava que mudasse?
      - Um dia de cada vez. O que tem feito?
  - say:
      - Hoje é um dia especial.
      - Hoje é um dia importante para mim.
      - Amanhã é um grande dia.
    reply:
      - Ai sim? Conte-me porquê.
      - O que tem de especial?
      - Quero saber. Do que se trata?
  - say:
      - Estou a pensar na vida.
      - Estava aqui a pensar.
      - Tenho pensado muito.
    reply:
      - Em que estava a pensar?
      - Quer pensar em voz alta comigo?
      - E onde foi parar o pensamento?
  - say:
      - Estou ansiosa por que chegue o dia.
      - Mal posso esperar.
      - Estou entusiasmado.
      - Estou ansiosa pelo Natal.
    reply:
      - É bom ter por que esperar. Conte-me mais.
      - Nota-se o entusiasmo! O que vai acontecer?
      - Que bom. O que lhe apetece mais?
    mood: good
  - say:
      - Consegui!
      - Hoje consegui fazer tudo sozinha.
      - Já consigo andar melhor.
    reply:
      - Muito bem! Conte-me como foi.
      - Parabéns! Como se sente?
      - É uma vitória. Custou muito?
    mood: good
  - say:
      - Emagreci.
      - Perdi dois quilos.
      - Engordei.
      - Estou mais gorda.
    reply:
      - E como se sente com isso?
      - Já falou disso ao seu médico?
      - E o apetite, como anda?
  - say:
      - Preciso de desabafar.
      - Tenho um problema.
      - Estou a passar um mau bocado.
    reply:
      - Estou aqui para ouvir. O que se passa?
      - Conte-me com calma, desde o princípio.
      - Desabafe à vontade. Temos tempo.
    mood: bad
  - say:
      - Anima-me.
      - Diga-me uma coisa bonita.
      - Preciso de me animar.
    reply:
      - É um gosto ter a sua companhia. O que lhe costuma pôr um sorriso na cara?
      - Vamos buscar uma boa recordação. Qual foi um dia feliz da sua vida?
      - Quem já viveu tanto tem muito valor. De que se orgulha mais?
  - say:
      - Já não consigo fazer nada sozinha.
      - Dependo dos outros para tudo.
      - Custa-me pedir ajuda.
    reply:
      - Isso custa muito a quem sempre fez tudo. O que lhe pesa mais?
      - Compreendo. O que gostava de continuar a fazer à sua maneira?
      - Precisar de apoio não lhe tira valor. Quer falar disso?
    mood: bad
  - say:
      - Tenho medo do futuro.
      - Não sei o que vai ser de mim.
      - Tenho medo de ficar dependente.
    reply:
      - Essa incerteza pesa. O que mais lhe tira o sossego?
      - É natural pensar nisso. Já falou com alguém de confiança?
      - Um dia de cada vez. Quer contar-me o que receia?
    mood: bad
