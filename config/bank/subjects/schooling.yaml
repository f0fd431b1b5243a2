# Subjects of conversation: school and study. Model-written.
school:
  words: escola, escolas, colégio, escola primária, sala de aula, grupo escolar, escolinha, instrução primária
  unless: escola de samba, escola de condução, escola da vida
  say:
    - A escola era uma sala só, para as quatro classes.
    - Andei na escola da aldeia até aos dez anos.
    - Aí eu entrei no colégio, lá perto de casa, né.
  remarks:
    - O tempo de escola fica na memória.
    - A escola mudou muito desde então.
  past:
    - De que gostava mais na escola?
    - Como era a sua sala de aula, na escola?
    - Como eram os professores, na escola?
    - A que se brincava no recreio da escola?
  present:
    - De que gostava mais, no seu tempo de escola?
    - A escola de hoje parece-lhe muito diferente da sua?
schoolmistress:
  words: minha professora, a professora, uma professora, primeira professora, regente escolar, as professoras
  say:
    - A minha professora era a dona Amélia, muito exigente.
    - A professora vinha de fora e ficava lá a semana.
    - Tinha uma professora que gostava muito de mim.
  remarks:
    - Há professoras que nunca se esquecem.
    - Uma professora marca muitas crianças.
  past:
    - Como eram as aulas com essa professora?
    - O que se aprendia com essa professora?
    - Que história guarda dessa professora?
  present:
    - O que faz uma boa professora, para si?
    - Que lembrança tem da sua primeira professora?
schoolmaster:
  words: meu professor, o professor, um professor, meus professores, os professores, mestre escola
  say:
    - O professor tinha um vozeirão que metia respeito.
    - Tive um professor que me marcou muito.
    - Os professores eram muito bons naquela época.
  remarks:
    - Um professor pode marcar uma vida inteira.
    - Cada professor tem a sua maneira de ensinar.
  past:
    - Como eram as aulas com esse professor?
    - Que professor lhe deixou mais marca?
    - O que aprendeu de mais útil com um professor?
  present:
    - O que faz um bom professor, para si?
    - Que professor lhe deixou mais marca?
school_punishment:
  event: true
  mood: bad
  words: reguada, reguadas, palmatória, palmatoadas, menina de cinco olhos, orelhas de burro, professora batia, professor batia, ajoelhar no milho
  say:
    - Por cada erro no ditado era uma reguada.
    - A professora batia-nos com a cana.
    - Naquele tempo tinha palmatória, viu.
  remarks:
    - Aprendia-se com muito medo, nesse tempo.
    - Eram castigos duros para uma criança.
  past:
    - O que pensa hoje desses castigos na escola?
    - O que diziam os pais dos castigos da escola?
    - Havia alguma coisa boa na escola, apesar dos castigos?
way_to_school:
  event: true
  words: escola + a pé, escola + quilómetros, escola + quilômetros, escola + longe, caminho da escola, caminho para a escola, escola + descalço, escola + descalça, escola + légua
  say:
    - Ia a pé para a escola, quatro quilómetros para cada lado.
    - No caminho da escola apanhávamos cada molha.
    - A escola era longe, a gente andava uma hora.
  remarks:
    - Ir à escola já era uma caminhada.
    - Para pernas pequenas, era muito caminho.
  past:
    - Com quem fazia o caminho para a escola?
    - Como era o caminho da escola nos dias de chuva?
    - O que se levava para comer na escola?
learning_to_read:
  event: true
  words: aprendi a ler, aprender a ler, aprendi a escrever, aprender a escrever, ensinou me a ler, me ensinou a ler, primeiras letras, cartilha, fui alfabetizado, fui alfabetizada, abecedário
  say:
    - Aprendi a ler pela cartilha, com seis anos.
    - Só aprendi a escrever o meu nome já em adulta.
    - Foi meu pai que me ensinou a ler, em casa.
  remarks:
    - Saber ler abre muitas portas.
    - As primeiras letras não se esquecem.
  past:
    - Como foi começar a juntar as letras?
    - O que gostava de ler, ao princípio?
    - O que muda na vida quando se aprende a ler?
never_went_to_school:
  event: true
  words: nunca fui à escola, não fui à escola, nunca andei na escola, não andei na escola, nunca estudei, não estudei, não tive estudo, não tive estudos, não tenho estudos, não tenho estudo, nunca fui na escola, não me mandaram à escola
  say:
    - Nunca fui à escola, era preciso trabalhar.
    - Não tenho estudos, o que sei aprendi com a vida.
    - Eu não estudei, não tinha como, né.
  remarks:
    - Muito se aprende também fora da escola.
    - A escola não chegava a toda a gente.
  past:
    - O que é que a vida lhe ensinou, sem ser na escola?
    - O que gostava de ter estudado?
    - Com quem aprendeu as coisas que sabe?
  present:
    - O que é que a vida lhe ensinou, sem ser na escola?
    - O que gostava de ter estudado?
illiteracy:
  event: true
  words: analfabeto, analfabeta, analfabetos, não sabia ler, não sabiam ler, não sei ler, não sabia escrever, nunca aprendi a ler, assinava de cruz, não sabe ler
  say:
    - Os meus pais não sabiam ler nem escrever.
    - Não sei ler, mas nas contas ninguém me engana.
    - Minha mãe era analfabeta, mas muito sabida.
  remarks:
    - Havia muita sabedoria em quem não sabia ler.
    - Muita gente não teve ocasião de aprender as letras.
  past:
    - Como se governava a vida sem saber ler?
    - A quem se pedia para ler uma carta?
    - Que outros saberes faziam as vezes das letras?
  present:
    - Como se governa a vida sem saber ler?
    - Que outros saberes fazem as vezes das letras?
left_school_early:
  event: true
  words: saí da escola, deixei a escola, deixar a escola, parei de estudar, parar de estudar, deixei de estudar, não pude estudar, não pude continuar a estudar, tirou me da escola, me tirou da escola, tiraram me da escola, só estudei até, larguei os estudos, só fiz a terceira, só fiz a quarta, só tenho a quarta, só fiz a segunda classe, só fiz a terceira classe, só tenho a segunda classe, só tenho a terceira classe, só andei + escola, tiraram me + escola
  say:
    - Só fiz a terceira classe, depois tiraram-me da escola.
    - Queria ser professora, mas não pude estudar.
    - Aí eu parei de estudar pra trabalhar, né.
  remarks:
    - Muita gente teve de deixar a escola cedo.
    - Continuar a estudar era para poucos.
  past:
    - O que gostava de ter estudado, se tivesse continuado?
    - Como foi a vida depois de deixar a escola?
    - Teve pena de deixar a escola?
  present:
    - O que gostava de ter estudado, se tivesse continuado?
    - O que lhe ficou do tempo de escola?
primary_grades:
  words: primeira classe + escola, segunda classe + escola, terceira classe, quarta classe, primeira série, segunda série, terceira série, quarta série, quinta série, o primário, ensino fundamental
  say:
    - Fiz a quarta classe com distinção.
    - Na terceira classe já sabíamos os rios todos.
    - Estudei lá até a quarta série.
  remarks:
    - Na primária aprendia-se muito em poucos anos.
    - Os primeiros anos de escola ficam para a vida.
  past:
    - O que gostou mais de aprender na escola primária?
    - De que matéria gostava mais na escola?
    - Como eram os seus colegas de escola?
  present:
    - O que lhe ficou desses primeiros anos de escola?
    - De que matéria gostava mais na escola?
school_exams:
  words: exame da quarta, exame de admissão, exame da terceira, prova oral, prova escrita, vestibular, passei no exame, passei na prova, exames + escola, exame + liceu, exames + faculdade
  say:
    - Fui fazer o exame da quarta à vila, de fato novo.
    - Na prova oral até me tremiam as pernas.
    - Aí eu prestei vestibular e passei.
  remarks:
    - Um exame mexe sempre com os nervos.
    - Um dia de exame fica na memória.
  past:
    - O que se fazia na véspera de um exame?
    - Como foi a preparação para esse exame?
    - O que disse a família do resultado do exame?
  present:
    - Como eram os exames no seu tempo?
    - Que conselho dá a quem vai a exame?
failed_a_year:
  event: true
  words: chumbei, reprovei, repeti o ano, repeti de ano, fui reprovado, fui reprovada, perdi o ano, era mau aluno, era má aluna, não gostava da escola, não gostava de estudar
  say:
    - Chumbei na segunda classe, não dava para aquilo.
    - Eu não gostava da escola, queria era andar na rua.
    - Repeti de ano duas vezes, né.
  remarks:
    - A escola não mede tudo o que se vale.
    - Cada um aprende à sua maneira.
  past:
    - O que é que mais lhe custava na escola?
    - Para que é que tinha mais jeito, fora da escola?
    - O que diziam em casa sobre os estudos?
good_pupil:
  event: true
  mood: good
  words: boa aluna, bom aluno, melhor aluna, melhor aluno, boas notas, notas boas, gostava de estudar, gostava muito de estudar, adorava estudar, gostava muito da escola, adorava a escola
  say:
    - Eu era boa aluna, nunca dava erros.
    - Gostava muito da escola e tinha boas notas.
    - Sempre fui o melhor aluno da sala.
  remarks:
    - O gosto de aprender é uma riqueza.
    - Sabe bem quando os estudos correm bem.
  past:
    - Que matéria dava mais gosto estudar?
    - De onde vinha esse gosto pelos estudos?
    - O que diziam em casa desse jeito para os estudos?
  present:
    - De onde vem esse gosto pelos estudos?
    - E no seu tempo, de que matéria gostava mais?
school_lessons:
  words: tabuada, ditado + erros, ditados + escola, matemática, aritmética, geografia, caligrafia, gramática, redação, redações, trabalhos de casa, lição de casa
  say:
    - Sabíamos a tabuada de cor e salteado.
    - Eu gostava era de geografia, dos rios e das serras.
    - Matemática nunca foi meu forte, né.
  remarks:
    - Na escola decorava-se muita coisa.
    - Cada um tem as suas matérias preferidas.
  past:
    - Para que matéria tinha mais jeito, na escola?
    - Na escola, gostava mais das contas ou das letras?
  present:
    - Na escola, gostava mais das contas ou das letras?
    - Para que matéria tinha mais jeito, na escola?
school_things:
  words: lousa, ardósia, tinteiro, aparo, sacola + escola, bata + escola, uniforme + escola, caderno + escola, cadernos, livro da primeira classe, material escolar, quadro preto
  say:
    - Escrevíamos na lousa e apagávamos com a manga.
    - Molhava-se o aparo no tinteiro da carteira.
    - A gente levava o caderno pra escola num saquinho.
  remarks:
    - O material da escola tinha de durar.
    - Ia-se para a escola com pouca coisa.
  past:
    - Que cuidados se tinha com o material da escola?
    - Como era a sua sala de aula?
    - Como se arranjava o material da escola?
classmates:
  words: colegas de escola, colegas da escola, colega de escola, colega de carteira, colegas de turma, minha turma, recreio, amigos da escola, amigas da escola, coleguinhas
  say:
    - A minha colega de carteira era a Lurdes.
    - No recreio era uma algazarra.
    - Minha turma era muito animada, né.
  remarks:
    - Os colegas de escola ficam na memória.
    - Numa turma há feitios de toda a espécie.
  past:
    - Que partidas se pregavam entre colegas de escola?
    - O que fazia com os colegas nos intervalos?
    - Voltou a encontrar colegas desse tempo?
  present:
    - De que colega de escola se lembra mais?
    - O que fazia com os colegas nos intervalos?
secondary_school:
  words: liceu, escola industrial, escola comercial, escola técnica, ensino médio, colegial, segundo grau, ensino secundário, fiz o ginásio, magistério
  say:
    - Fui para o liceu na cidade, com onze anos.
    - Tirei o curso na escola industrial.
    - Terminei o segundo grau lá em Campinas.
  remarks:
    - Nem todos podiam seguir os estudos.
    - Esses anos de estudo marcam a juventude.
  past:
    - Como era a vida de estudante, depois da primária?
    - Que disciplinas davam mais gosto nesses anos?
    - Como era o ambiente entre os estudantes?
  present:
    - Que lembrança guarda dos seus anos de estudante?
    - De que disciplinas gostava mais?
university:
  words: universidade, faculdade, licenciatura, mestrado, doutoramento, doutorado, curso superior, queima das fitas, universitário, universitária
  say:
    - Fui o primeiro da família a ir para a universidade.
    - Na faculdade éramos só três raparigas.
    - Aí eu entrei na faculdade de Direito, né.
  remarks:
    - A universidade abre um mundo novo.
    - Um curso superior pede anos de estudo.
  past:
    - Como era um dia de aulas na universidade?
    - O que mudou na vida com a ida para a universidade?
    - Como era a vida de estudante na universidade?
  present:
    - O que acha da vida de quem anda na universidade?
own_graduation:
  event: true
  mood: good
  words: me formei, formei me, licenciei me, acabei o curso, terminei o curso, terminei a faculdade, minha formatura, meu diploma, recebi o diploma
  say:
    - Formei-me em Coimbra, em sessenta e oito.
    - Quando acabei o curso, o meu pai chorou.
    - Eu me formei e já comecei a trabalhar.
  remarks:
    - Acabar um curso leva muito esforço.
    - O fim de um curso não se esquece.
  past:
    - O que sentiu ao acabar o curso?
    - Que portas lhe abriu esse curso?
    - Quem lhe deu mais apoio durante o curso?
training_course:
  words: tirei um curso, tirei o curso, fiz um curso, fiz o curso, fiz curso, fazer um curso, tirar um curso, curso de, curso técnico, cursos, formação profissional
  unless: curso de água
  say:
    - Tirei um curso de datilografia.
    - Fiz o curso por correspondência, à noite.
    - Aí apareceu um curso de eletricista e eu fui fazer.
  remarks:
    - O saber não ocupa lugar.
    - Num curso aprende-se sempre alguma coisa.
  past:
    - O que era mais difícil de aprender nesse curso?
    - Como surgiu a ideia desse curso?
    - Para que serviu depois esse curso?
  present:
    - O que se aprende nesse curso?
    - Como surgiu a ideia desse curso?
night_school:
  event: true
  words: estudar à noite, estudava à noite, estudei à noite, estudava de noite, estudar de noite, escola noturna, curso noturno, voltei a estudar, supletivo, trabalhava e estudava, escola de adultos
  say:
    - Trabalhava de dia e estudava à noite.
    - Voltei a estudar aos quarenta anos.
    - Fiz supletivo depois de casada, né.
  remarks:
    - Estudar assim pede muita força de vontade.
    - Não há idade certa para aprender.
  past:
    - Como arranjava tempo e forças para estudar?
    - O que lhe dava vontade de continuar a estudar?
    - O que mudou na sua vida com esses estudos?
boarding_school:
  words: colégio interno, internato, colégio de freiras, colégio de padres, aluno interno, aluna interna, andei no seminário, fui para o seminário, seminarista
  say:
    - Andei num colégio de freiras, só vinha a casa nas férias.
    - Fui para o seminário com dez anos.
    - Fiquei no colégio interno uns quatro anos.
  remarks:
    - Eram casas de muita disciplina.
    - Viver num colégio é crescer longe de casa.
  past:
    - Como era o dia a dia nesse colégio?
    - Que regras custavam mais a cumprir no colégio?
    - Que amizades se faziam no colégio?
studying:
  words: estudar, estudei, estudava, os estudos, meus estudos, estudou, estudaram
  say:
    - O meu pai fazia questão de que estudássemos, os estudos eram tudo.
    - Fui estudar para a cidade.
    - Eu estudava de manhã e de tarde ficava em casa.
  remarks:
    - Estudar pede tempo e vontade.
    - O que se aprende fica para a vida.
  past:
    - O que gostava mais de estudar?
    - Em sua casa puxavam pelos estudos?
    - Era difícil poder estudar, nessa altura?
  present:
    - O que gostava mais de estudar, no seu tempo?
    - O que é que ainda gostava de aprender?
