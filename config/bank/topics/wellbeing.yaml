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
