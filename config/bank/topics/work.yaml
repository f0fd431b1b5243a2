# Model-written.
words: trabalho trabalhei trabalhava emprego profissão fábrica patrão reformado
follow_ups:
  neutral:
    - Quer contar-me mais sobre esse trabalho?
    - E como era um dia de trabalho?
    - Estou a ouvir. Que mais me conta disso?
  good:
    - É bom falar assim do trabalho. Conte-me mais.
    - Que bom. O que dava mais gosto?
    - Isso é motivo de orgulho. Quer contar-me mais?
  bad:
    - Não deve ser fácil. Quer falar disso?
    - Lamento. O que custou mais?
    - Compreendo. Estou a ouvir.
exchanges:
  - say:
      - Fui professora.
      - Era professor primário.
      - Dei aulas muitos anos.
    reply:
      - Quantos alunos lhe terão passado pelas mãos! Lembra-se de algum em especial?
      - O que gostava mais de ensinar?
      - E como era a escola nesse tempo?
  - say:
      - Trabalhei no campo.
      - Fui agricultor.
      - Trabalhava na lavoura.
      - Guardava ovelhas.
    reply:
      - Trabalho de sol a sol. Como era o seu dia?
      - Qual era a melhor época do ano?
      - E com quem aprendeu?
  - say:
      - Trabalhei numa fábrica.
      - Fui operária.
      - Trabalhava numa fábrica de têxteis.
    reply:
      - O que se fazia lá?
      - E como eram os colegas?
      - Quantos anos lá esteve?
  - say:
      - Fui costureira.
      - Era alfaiate.
      - Trabalhei como modista.
    reply:
      - Qual foi a peça mais bonita que fez?
      - Isso pede mãos de ouro. Com quem aprendeu?
      - E ainda pega na agulha?
  - say:
      - Fui pescador.
      - Andei na pesca do bacalhau.
      - Trabalhei no mar.
    reply:
      - Vida dura, a do mar. Como eram os dias a bordo?
      - Deve ter muitas histórias. Quer contar-me uma?
      - E sente falta do mar?
  - say:
      - Fui enfermeira.
      - Era motorista.
      - Trabalhei num escritório.
      - Fui carpinteiro.
      - Era pedreiro.
      - Fui cozinheira.
      - Trabalhei nos correios.
      - Era mecânico.
      - Trabalhei num banco.
      - Fui padeiro durante trinta anos.
      - Fui eletricista toda a vida.
    reply:
      - E como era o seu dia de trabalho?
      - De que gostava mais nessa profissão?
      - Como foi parar a esse trabalho?
  - say:
      - Tive uma loja.
      - Tinha uma mercearia.
      - Tivemos um café.
      - Vendia na praça.
    reply:
      - Devia conhecer toda a gente! Como eram os fregueses?
      - E como começou o negócio?
      - Que histórias guarda desse tempo?
  - say:
      - Fui dona de casa.
      - Fiquei em casa a criar os filhos.
      - Fui criada de servir.
    reply:
      - É trabalho que nunca acaba. Como eram os seus dias?
      - E de que se orgulha mais?
      - Sobrava algum tempo para si?
  - say:
      - Trabalhei a vida toda.
      - Comecei a trabalhar aos doze anos.
      - Trabalhei muito.
      - Trabalhei quarenta anos.
    reply:
      - Uma vida de trabalho. Qual foi o primeiro?
      - E lembra-se do primeiro ordenado?
      - De que se orgulha mais?
  - say:
      - Estou reformada.
      - Reformei-me há vinte anos.
      - Já não trabalho.
    reply:
      - E o que fazia antes?
      - Como gosta de ocupar o tempo agora?
      - Custou-lhe a mudança?
  - say:
      - Gostava muito do meu trabalho.
      - Tenho saudades de trabalhar.
      - Tinha bons colegas.
    reply:
      - O que lhe dava mais gosto?
      - Ainda tem contacto com alguém desse tempo?
      - Conte-me um dia que lhe tenha ficado na memória.
    mood: good
