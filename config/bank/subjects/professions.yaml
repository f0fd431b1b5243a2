# Subjects of conversation: professions and public services. Model-written.
was_a_teacher:
  event: true
  words: fui professora, fui professor, sou professora, sou professor, dei aulas, dava aulas, dar aulas, dei aula, dar aula, dou aula, lecionei, lecionar, meus alunos, minhas alunas
  say:
    - Fui professora primária durante trinta e seis anos.
    - Dei aulas numa aldeia, com as quatro classes na mesma sala.
    - Eu comecei a dar aula bem novinha, adorava meus alunos.
  remarks:
    - Quem ensina fica na memória de muita gente.
    - Ensinar pede muita paciência.
  past:
    - O que dava mais gosto, no trabalho de ensinar?
    - Houve algum aluno que ficasse na memória?
    - Como se ajudava um aluno com mais dificuldades?
  present:
    - O que dá mais gosto, no trabalho de ensinar?
    - Qual é o segredo para prender a atenção dos alunos?
nursing_career:
  words: fui enfermeira, fui enfermeiro, era enfermeira, era enfermeiro, sou enfermeira, é enfermeira, curso de enfermagem, auxiliar de enfermagem, trabalhei + hospital, trabalhava + hospital, agente de saúde, é enfermeiro
  say:
    - Fui enfermeira quarenta anos no mesmo hospital.
    - A minha neta é enfermeira, faz muitas noites.
    - Eu trabalhava no hospital como auxiliar de enfermagem.
  remarks:
    - Cuidar de doentes pede muita dedicação.
    - A enfermagem vive muito perto das pessoas.
  past:
    - O que era mais exigente, no trabalho de enfermagem?
    - O que dava mais alegria nesse trabalho com os doentes?
    - Como nasceu o gosto por cuidar dos outros?
  present:
    - De onde veio o gosto pela enfermagem?
    - Como nasceu esse gosto por cuidar dos outros?
medical_career:
  words: fui médico, fui médica, era médico, era médica, sou médico, sou médica, curso de medicina, faculdade de medicina, estudar medicina, meus doentes, meus pacientes
  say:
    - O meu pai era médico e ia a cavalo ver os doentes.
    - A minha neta anda a estudar medicina.
    - Eu fiz faculdade de medicina e fui pro interior.
  remarks:
    - A medicina pede uma vida de estudo.
    - Ser médico é uma grande responsabilidade.
  past:
    - Como era a vida de um médico nesse tempo?
    - Como nasceu esse gosto pela medicina?
    - Que meios havia então para tratar os doentes?
  present:
    - Para si, o que faz um bom médico?
    - De onde vem esse gosto pela medicina?
driver:
  words: motorista, motoristas, camionista, camionistas, caminhoneiro, camião, camiões, caminhão, taxista, chofer, carro de praça
  unless: carteira de motorista
  say:
    - Fui camionista, corri a Europa toda.
    - O meu marido era taxista em Lisboa.
    - Meu pai era motorista de caminhão, vivia na estrada.
  remarks:
    - Quem vive ao volante vê muita coisa.
    - São muitas horas de estrada, nesse trabalho.
  past:
    - O que custava mais, nessa vida ao volante?
    - Que percursos se faziam nesse trabalho ao volante?
    - Que histórias ficaram dessa vida de estrada?
  present:
    - O que acha mais difícil na vida de motorista?
    - Que percursos se fazem nesse trabalho ao volante?
railway_work:
  words: ferroviário, ferroviários, caminhos de ferro, caminho de ferro, maquinista, chefe de estação, guarda da passagem, ferrovia, estrada de ferro, na cp
  say:
    - O meu pai era ferroviário, andámos de estação em estação.
    - Fui maquinista ainda no tempo do vapor.
    - Meu avô trabalhou na estrada de ferro.
  remarks:
    - Os caminhos de ferro eram quase uma família.
    - Um comboio depende do trabalho de muita gente.
  past:
    - Como era a vida de quem trabalhava nos caminhos de ferro?
    - Por que terras passava essa linha?
    - Como eram as locomotivas desse tempo?
post:
  words: carteiro, carteiros, correios, ctt, telefonista, telefonistas, telegrafista
  say:
    - Fui carteiro, fazia a volta toda de bicicleta.
    - A minha irmã era telefonista nos correios.
    - O carteiro conhecia todo mundo pelo nome.
  remarks:
    - Pelos correios passavam as notícias de toda a gente.
    - Os correios ligam quem está longe.
  past:
    - O que dava mais trabalho nos correios, nesse tempo?
    - Que notícias é que as pessoas mais esperavam?
    - Como chegavam as notícias aos lugares mais afastados?
  present:
    - O que gosta mais de receber pelo correio?
    - O que mudou mais nos correios?
bank_and_accounts:
  words: bancário, bancária, trabalhei + banco, trabalhava + banco, gerente do banco, contabilista, contabilidade, guarda livros, contador + firma, tesoureiro, tesoureira, seguradora
  unless: conta bancária, cartão bancário, transferência bancária
  say:
    - Trabalhei num banco, fazíamos as contas todas à mão.
    - O meu pai era guarda-livros de uma firma.
    - Eu fiz contabilidade e virei bancário.
  remarks:
    - Lidar com o dinheiro dos outros pede rigor.
    - Nas contas, tudo tem de bater certo.
  past:
    - O que pedia mais atenção, nesse trabalho das contas?
    - E quando as contas não batiam certo, o que acontecia?
    - Como nasceu esse jeito para os números?
  present:
    - Sempre se deu bem com os números?
    - O que acha que mudou mais nesse trabalho das contas?
police:
  words: polícia, polícias, policial, policiais, gnr, guarda republicana, psp, esquadra, delegacia, guarda noturno
  unless: romance policial, filme policial, polícia política
  say:
    - O meu pai era da Guarda Republicana.
    - Naquele tempo tinha-se muito respeito à polícia.
    - A polícia passava lá no bairro toda noite.
  remarks:
    - A polícia lida com todo o tipo de gente.
    - Uma farda traz muita responsabilidade.
  past:
    - Como era vista a polícia, nesse tempo?
    - Que casos davam mais trabalho à polícia?
    - Como era o trato entre a polícia e o povo?
  present:
    - O que pensa do trabalho da polícia hoje?
    - Para si, o que faz um bom polícia?
firefighter:
  words: bombeiro, bombeiros, bombeira, quartel dos bombeiros, corporação + voluntários
  say:
    - Fui bombeiro voluntário durante trinta anos.
    - Quando tocava a sirene, os bombeiros largavam tudo.
    - Meu neto quer ser bombeiro.
  remarks:
    - Os bombeiros acodem quando mais é preciso.
    - Ser bombeiro pede coragem a qualquer hora.
  past:
    - O que era mais difícil para os bombeiros, nesse tempo?
    - Que meios tinham então os bombeiros?
    - Como se dava o alarme aos bombeiros?
  present:
    - O que mais admira nos bombeiros?
    - Acha que se dá o devido valor aos bombeiros?
civil_servant:
  words: funcionário público, funcionária pública, funcionários públicos, função pública, servidor público, concurso público, repartição, nas finanças, conservatória, cartório, trabalhava + câmara, trabalhei + câmara
  say:
    - Fui funcionária pública, estive nas Finanças.
    - Na repartição era tudo em papel selado.
    - Eu passei num concurso público e fiquei até aposentar.
  remarks:
    - Pelos serviços públicos passa a vida de muita gente.
    - É trabalho de muitos papéis e muitas regras.
  past:
    - Como era um dia de trabalho nesse serviço público?
    - Que assuntos iam as pessoas tratar a esse serviço?
  present:
    - Como acha que funcionam hoje os serviços públicos?
    - Que assuntos se tratam nesse serviço?
engineer:
  words: engenheiro, engenheira, engenheiros, engenharia, arquiteto, arquiteta, arquitetura, desenhador, topógrafo
  say:
    - O meu filho é engenheiro, anda a fazer pontes.
    - Fui desenhador num gabinete de arquitetura.
    - Eu me formei em engenharia e fui trabalhar numa obra.
  remarks:
    - Deve dar gosto ver um projeto ganhar forma.
    - Um bom projeto pede muitas contas.
  past:
    - O que dava mais gosto, nesse trabalho de projetos?
    - Como se fazia um projeto nesse tempo?
    - Qual desses projetos deu mais orgulho?
  present:
    - De onde vem o gosto pelas obras e pelos projetos?
    - De onde vem o gosto por essa profissão?
lawyer:
  words: advogado, advogada, advogados, advocacia, juiz, juíza, tribunal, curso de direito, faculdade de direito, solicitador, notário
  say:
    - O meu tio era advogado na comarca.
    - Aquilo foi parar a tribunal e demorou anos.
    - Eu fiz faculdade de direito e fui advogar.
  remarks:
    - As coisas da justiça levam o seu tempo.
    - Na justiça, cada palavra tem o seu peso.
  past:
    - Como funcionava a justiça nessa altura?
    - Que questões iam mais parar a tribunal?
    - As pessoas confiavam nos tribunais?
  present:
    - O que pensa da justiça de hoje?
    - Para si, o que faz um bom advogado?
journalist:
  words: jornalista, jornalistas, jornalismo, repórter, reportagem, redação do jornal, locutor, locutora, ardina
  say:
    - Fui jornalista num diário do Porto.
    - A redação do jornal só fechava de madrugada.
    - Eu trabalhei de repórter, fazia reportagem de rua.
  remarks:
    - Dar notícias é andar sempre contra o relógio.
    - O jornalismo vive de saber perguntar.
  past:
    - Como é que as notícias chegavam às pessoas, nessa altura?
    - Que notícia desse tempo deu mais que falar?
    - Podia-se publicar tudo o que se queria?
  present:
    - Para si, o que faz um bom jornalista?
    - O que acha da maneira como hoje se dão as notícias?
dam_works:
  words: barragem, barragens, hidroelétrica, hidrelétrica, albufeira da, represa
  say:
    - O meu pai trabalhou na construção da barragem.
    - Quando fizeram a barragem, as terras ficaram debaixo de água.
    - Veio gente de todo lado pra obra da hidrelétrica.
  remarks:
    - Uma barragem muda uma região inteira.
    - Uma barragem é obra de muita gente.
  past:
    - O que mudou na região com a barragem?
    - Como era esse lugar antes da barragem?
    - De onde vinha a gente que fez a barragem?
work_tools:
  words: ferramenta, ferramentas, tudo à mão, não havia máquinas, maquinaria
  say:
    - Era tudo à mão, não havia máquinas.
    - Ainda guardo as ferramentas do meu pai.
    - Cada um levava sua ferramenta pro serviço.
  remarks:
    - A ferramenta ajuda, mas o jeito é que manda.
    - Cada trabalho pede a sua ferramenta.
  past:
    - Que ferramenta pedia mais jeito?
    - Quem ensinava a usar as ferramentas?
  present:
    - Com que ferramenta se ajeita melhor?
    - O que é que ainda fica melhor feito à mão?
