# Model-written.
words: feliz contente triste tristeza nervoso ansioso preocupado zangado chateado aborrecido chorar chorei medo
follow_ups:
  neutral:
    - Obrigado por me dizer como se sente. Quer falar mais disso?
    - Estou a ouvir. O que lhe vai na alma?
    - E como se sente agora?
  good:
    - É bom saber isso. O que lhe trouxe essa alegria?
    - Ainda bem! Quer contar-me mais?
    - Que bom ouvir isso. Conte-me tudo.
  bad:
    - Lamento ouvir isso. Quer contar-me o que se passa?
    - Isso custa. Estou aqui para ouvir.
    - Obrigado por me dizer. O que está a pesar mais?
exchanges:
  - say:
      - Estou triste.
      - Sinto-me triste.
      - Hoje estou em baixo.
      - Ando desanimada.
      - Estou deprimido.
      - Não estou feliz.
      - Sinto uma grande tristeza.
      - Ando em baixo.
    reply:
      - Sinto muito. Quer contar-me o que se passa?
      - A tristeza pesa. Estou aqui para ouvir, sem pressa.
      - Lamento que se sinta assim. Aconteceu alguma coisa?
    mood: bad
  - say:
      - Apetece-me chorar.
      - Estive a chorar.
      - Chorei muito hoje.
      - Só tenho vontade de chorar.
    reply:
      - Chorar não é vergonha nenhuma. Quer contar-me porquê?
      - Sinto muito. Estou aqui consigo, leve o seu tempo.
      - Deve estar a custar muito. Há alguém com quem gostasse de falar?
    mood: bad
  - say:
      - Estou cansada.
      - Estou muito cansado.
      - Sinto-me sem forças.
      - Estou estafada.
      - Ando sem energia.
      - Estou exausto.
      - O dia foi muito cansativo.
    reply:
      - Então vá com calma. O dia foi puxado?
      - O cansaço pesa. Tem conseguido descansar?
      - Lamento. É só de hoje, ou já vem de trás?
    mood: bad
  - say:
      - Estou aborrecida.
      - Não tenho nada para fazer.
      - Que tédio.
      - O tempo custa a passar.
      - Os dias são todos iguais.
      - Os dias são muito compridos.
    reply:
      - Há horas que custam a passar. O que costumava gostar de fazer?
      - Então faço-lhe companhia. Quer contar-me uma história sua?
      - Compreendo. O que tornava o dia melhor?
    mood: bad
  - say:
      - Estou preocupada.
      - Ando preocupado com uma coisa.
      - Tenho muitas preocupações.
      - Ando ralada.
      - Não me sai uma coisa da cabeça.
      - Ando preocupada com a minha saúde.
    reply:
      - As preocupações pesam menos quando se falam. O que se passa?
      - Estou a ouvir. O que lhe tira o sossego?
      - Compreendo. Quer contar-me desde o princípio?
    mood: bad
  - say:
      - Estou nervosa.
      - Sinto-me ansioso.
      - Ando com os nervos à flor da pele.
      - Estou inquieta.
    reply:
      - Vamos com calma. Quer contar-me o que se passa?
      - Isso é desconfortável. O que costuma ajudar a sossegar?
      - Estou aqui consigo. Aconteceu alguma coisa?
    mood: bad
  - say:
      - Tenho medo.
      - Estou com medo.
      - Estou assustada.
      - Tenho medo do escuro.
    reply:
      - Estou aqui consigo. De que tem medo?
      - O medo custa muito. Quer contar-me o que se passa?
      - Conte-me o que sente. Há alguém por perto que possa chamar?
    mood: bad
  - say:
      - Apanhei um susto.
      - Assustei-me.
      - Que grande susto levei.
    reply:
      - Que susto! O que aconteceu?
      - E agora, está tudo bem consigo?
      - Respire com calma. Quer contar-me como foi?
    mood: bad
  - say:
      - Estou zangada.
      - Estou chateado.
      - Estou irritada.
      - Fiquei furioso.
      - Estou de mau humor.
      - Acordei rabugenta.
    reply:
      - Tem direito a sentir-se assim. O que aconteceu?
      - Desabafe à vontade. O que foi?
      - Há coisas que tiram a paciência. Quer contar-me?
    mood: bad
  - say:
      - Estou farta.
      - Estou farto disto.
      - Já não tenho paciência.
      - Estou saturada.
    reply:
      - Parece que tem sido de mais. O que custa mais?
      - Desabafe, que eu ouço. O que se passa?
      - Compreendo. Já falou disso com alguém de confiança?
    mood: bad
  - say:
      - Não me apetece fazer nada.
      - Não tenho vontade de nada.
      - Estou sem ânimo.
      - Não me apetece sair da cama.
      - Não me apetece nada.
    reply:
      - Há dias assim. Tem-lhe acontecido muitas vezes?
      - Não precisa de fazer nada para conversarmos. Como se sente?
      - Compreendo. Se isso durar, diga a quem cuida de si. Quer falar um pouco?
    mood: bad
  - say:
      - Hoje estou com preguiça.
      - Estou uma preguiçosa.
      - Hoje é dia de não fazer nada.
    reply:
      - Um dia de descanso também sabe bem. Como o quer passar?
      - Também é preciso. Qual é o seu cantinho preferido?
      - Então conversamos, que não cansa. De que quer falar?
  - say:
      - Hoje foi um dia bom.
      - O dia correu bem.
      - Tive um dia ótimo.
      - Passei uma tarde muito agradável.
      - Correu tudo bem.
      - Foi muito bom.
    reply:
      - Que bom! Qual foi a melhor parte?
      - Ainda bem. Conte-me como foi.
      - É bom ouvir isso. De que gostou mais?
    mood: good
  - say:
      - Tive um dia mau.
      - O dia correu mal.
      - Hoje corre-me tudo mal.
      - Hoje não é o meu dia.
      - Foi um dia difícil.
      - Não correu bem.
    reply:
      - Lamento. O que aconteceu?
      - Há dias que custam. Quer desabafar?
      - Sinto muito. O que foi mais difícil?
    mood: bad
  - say:
      - Estou sossegada.
      - Sinto-me em paz.
      - Estou tranquilo.
      - Está-se bem aqui.
      - Hoje o dia foi calmo.
      - Estou mais calma.
    reply:
      - O sossego sabe tão bem. Em que gosta de pensar nestas horas?
      - Que bom. O que lhe traz essa calma?
      - Ainda bem. Quer conversar devagarinho?
    mood: good
  - say:
      - Recebi uma boa notícia.
      - Tenho boas notícias.
      - Aconteceu uma coisa boa.
      - Tive uma bela surpresa.
    reply:
      - Que bom! Conte-me tudo.
      - Boas notícias sabem sempre bem. O que foi?
      - Quero ouvir! O que aconteceu?
    mood: good
  - say:
      - Recebi uma má notícia.
      - Tenho más notícias.
      - Aconteceu uma coisa triste.
      - Aconteceu uma desgraça.
    reply:
      - Sinto muito. Quer contar-me o que foi?
      - Lamento. Estou aqui para ouvir, com calma.
      - Isso abala. O que aconteceu?
    mood: bad
  - say:
      - Fartei-me de rir.
      - Ri-me tanto hoje.
      - Diverti-me muito.
      - Foi uma risota.
    reply:
      - Que bom! O que teve tanta graça?
      - Rir faz bem à alma. Conte-me como foi.
      - Assim é que é! Com quem estava?
    mood: good
  - say:
      - Tive uma vida boa.
      - Tenho muita sorte.
      - Fui muito feliz.
      - A vida é bela.
      - Dou graças pela vida que tenho.
    reply:
      - É bonito ouvir isso. O que lhe deu mais alegria?
      - Que bom poder dizer isso. De que se orgulha mais?
      - Isso vale muito. Que momento guarda com mais carinho?
    mood: good
  - say:
      - Tive uma vida dura.
      - Sofri muito na vida.
      - A vida não foi fácil.
      - Passei por muito.
    reply:
      - Deve ter sido preciso muita força. Quer contar-me?
      - Lamento que tenha sido assim. O que lhe deu coragem?
      - Tem muito para contar. Estou a ouvir, se quiser.
    mood: bad
  - say:
      - Estou arrependida.
      - Sinto-me culpado.
      - Arrependo-me de muita coisa.
      - Fiz uma asneira.
    reply:
      - Todos temos coisas que faríamos de outra maneira. Quer falar disso?
      - Isso pesa. Quer contar-me o que aconteceu?
      - Estou aqui para ouvir, sem julgar.
    mood: bad
  - say:
      - Tenho vergonha.
      - Fiquei envergonhada.
      - Passei uma vergonha.
    reply:
      - Comigo pode falar à vontade. O que se passou?
      - Isso é desconfortável. Quer contar-me?
      - Compreendo. Diga só o que quiser.
    mood: bad
  - say:
      - Fiquei magoada com o que me disseram.
      - Fiquei ofendido.
      - Estou desiludida.
      - Foram injustos comigo.
    reply:
      - Isso magoa. Quer contar-me o que se passou?
      - Lamento. Há palavras que ficam a doer.
      - Sinto muito. O que gostava de ter ouvido?
    mood: bad
  - say:
      - Tenho muito que fazer.
      - Hoje estou muito ocupada.
      - Tenho andado numa correria.
    reply:
      - Uma coisa de cada vez. O que tem entre mãos?
      - Dias cheios! O que há para fazer?
      - Não se esqueça de descansar um pouco. O que tem na lista?
