# Subjects of conversation: working life. Model-written.
job:
  words: emprego, empregos, profissão, ofício, meu trabalho, meu serviço, trabalhei, trabalhava, trabalhávamos, trabalhavam, trabalhou, fui trabalhar, foi trabalhar, ganha pão
  unless: trabalho de parto, trabalho de casa, santo ofício
  say:
    - Trabalhei lá muitos anos, foi o emprego que tive mais tempo.
    - O meu pai trabalhava fora e só vinha ao sábado.
    - Aí eu fui trabalhar com um conhecido, né, era um serviço bom.
  remarks:
    - O trabalho ocupa boa parte da vida.
    - Cada trabalho tem o que se lhe diga.
  past:
    - O que custava mais, no trabalho desse tempo?
    - A que horas começava o dia de trabalho?
    - E o que é que o trabalho tinha de bom?
    - Como se arranjava trabalho, nessa altura?
  present:
    - De todos os trabalhos que teve, de qual gostou mais?
    - Como era um dia de trabalho, no seu tempo?
  future:
    - O que espera desse trabalho?
first_job:
  event: true
  words: meu primeiro emprego, meu primeiro trabalho, meu primeiro serviço, comecei a trabalhar, comecei trabalhando
  say:
    - O meu primeiro emprego foi numa loja, a fazer recados.
    - Comecei a trabalhar logo que acabei o curso.
    - Meu primeiro serviço foi de ajudante, eu não sabia nada.
  remarks:
    - O primeiro trabalho não se esquece.
    - No primeiro emprego é tudo novo.
  past:
    - O que lhe custou mais aprender no primeiro trabalho?
    - O que fez com o primeiro dinheiro que ganhou?
    - Quem lhe ensinou o serviço, no princípio?
    - Como é que arranjou esse primeiro trabalho?
worked_as_child:
  event: true
  words: trabalho desde os, trabalhei desde, anos já trabalhava, comecei a trabalhar cedo, comecei a trabalhar muito, comecei a trabalhar aos, trabalhar desde pequeno, trabalhar desde pequena, trabalhar desde criança, puseram me a trabalhar, trabalho infantil, anos + já trabalhava, anos + fui trabalhar
  unless: vinte + fui trabalhar, trinta + fui trabalhar, quarenta + fui trabalhar, cinquenta + fui trabalhar
  say:
    - Com dez anos já trabalhava, não havia outro remédio.
    - Comecei a trabalhar muito novinha, mal saí da escola.
    - Eu trabalhei desde criança, ajudando meu pai.
  remarks:
    - Começava-se a trabalhar muito cedo.
    - Era pouca idade para tanto trabalho.
  past:
    - Como é que os mais velhos tratavam quem trabalhava tão cedo?
    - A trabalhar tão cedo, sobrava tempo para se divertir?
    - O que custava mais, a trabalhar com essa idade?
    - O que se ganhava nessa idade ia para a família?
got_a_job:
  event: true
  words: arranjei emprego, arranjei trabalho, arranjei um emprego, arranjei um trabalho, arrumei um emprego, arrumei emprego, arrumei um serviço, consegui um emprego, consegui emprego, fui contratado, fui contratada, me contrataram, empreguei me, fui admitido, fui admitida
  mood: good
  say:
    - Ao fim de uns meses arranjei emprego numa firma.
    - Empreguei-me lá por intermédio de um vizinho.
    - Aí eu fiz o teste e me contrataram na hora.
  remarks:
    - Arranjar trabalho dá outro descanso.
    - Um emprego novo muda muita coisa.
  past:
    - Como correram os primeiros tempos nesse emprego?
    - O que mudou na sua vida com esse emprego?
    - A quem contou primeiro que tinha arranjado trabalho?
looking_for_work:
  words: procurar emprego, procurar trabalho, procura de trabalho, procura de emprego, procurando emprego, pedir trabalho, pedir emprego, entrevista de emprego, arranjar emprego, arranjar trabalho, arrumar emprego
  say:
    - Andei de porta em porta a pedir trabalho.
    - A minha neta anda à procura de emprego.
    - Eu saía cedo pra procurar emprego, com o jornal na mão.
  remarks:
    - Nem sempre é fácil arranjar trabalho.
    - Procurar trabalho pede muita persistência.
  past:
    - Como é que se arranjava trabalho nessa altura?
    - Que trabalhos havia para quem andava à procura?
    - Era preciso conhecer alguém para arranjar emprego?
  present:
    - Que tipo de trabalho é que vinha mesmo a calhar?
    - Acha que hoje é mais difícil arranjar emprego?
hard_work:
  event: true
  words: trabalhei muito, trabalhei tanto, fartei me de trabalhar, trabalhava muito, trabalhava se muito, trabalho duro, trabalho pesado, serviço pesado, de sol a sol, vida de trabalho, trabalhar dia e noite, trabalhei a vida toda, trabalhei toda a vida, trabalhava que nem, mourejar, matei me a trabalhar, trabalhávamos muito
  say:
    - Trabalhava-se de sol a sol, sem domingos nem feriados.
    - Fartei-me de trabalhar, foi uma vida de trabalho.
    - Era um serviço pesado, chegava em casa quebrado.
  remarks:
    - Foi muito trabalho.
    - Trabalhar assim puxa muito pelo corpo.
  past:
    - Onde ia buscar forças para tanto trabalho?
    - No meio de tanto trabalho, quando é que se descansava?
    - De todo esse trabalho, qual era a parte mais pesada?
  present:
    - Com tanto trabalho, sobra algum tempo para descansar?
    - Qual é a parte mais pesada desse trabalho?
shifts:
  words: turnos, turno da noite, por turno, horas extraordinárias, hora extra, horas extras, trabalhava de noite, trabalhava à noite, horário de trabalho, plantão, plantões
  say:
    - Fazia o turno da noite e dormia de dia.
    - O meu filho trabalha por turnos, nunca tem horas certas.
    - Eu fazia muita hora extra pra ganhar um pouco mais.
  remarks:
    - Horários assim trocam as voltas ao sono.
    - O horário de trabalho manda na vida toda.
  past:
    - Com horários assim, quando é que se descansava?
    - Com esse horário, que tempo sobrava para a família?
    - Quais eram as horas de trabalho que custavam mais a passar?
  present:
    - Como se organiza a vida com esse horário de trabalho?
    - Com esse horário, dá para descansar?
boss:
  words: patrão, patroa, patrões, meu chefe, minha chefe, encarregado, capataz, gerente, meu diretor, supervisor
  unless: encarregado de educação, encarregado de, a minha patroa lá em casa, minha patroa
  say:
    - O patrão era exigente, mas pagava sempre a horas.
    - O encarregado andava sempre em cima de nós.
    - Meu chefe me chamou na sala dele pra conversar.
  remarks:
    - Quem manda faz muita diferença num trabalho.
    - Há patrões de todos os feitios.
  past:
    - Para si, o que fazia um bom patrão?
    - Dava para falar à vontade com os patrões?
    - Qual foi o melhor patrão que conheceu?
  present:
    - Qual foi o melhor patrão que conheceu?
    - Como é o trato com quem manda nesse trabalho?
workmates:
  words: colegas de trabalho, colega de trabalho, companheiros de trabalho, colegas do serviço, colegas + fábrica, colegas + escritório, colegas + empresa, colegas + emprego, equipa de trabalho
  unless: funcionários públicos
  say:
    - Tinha bons colegas de trabalho, éramos como família.
    - As colegas da fábrica almoçavam todas juntas.
    - Eram uns trinta funcionários, todo mundo se conhecia.
  remarks:
    - Com os colegas passam-se muitas horas.
    - Os colegas fazem muita diferença num trabalho.
  past:
    - Que história com colegas de trabalho lhe ficou na memória?
    - Ficou com amigos entre os colegas de trabalho?
    - De que se falava com os colegas, à hora do almoço?
  present:
    - Ainda tem notícias dos colegas de trabalho?
    - Para si, o que é um bom colega de trabalho?
wages:
  words: ordenado, ordenados, salário, salários, vencimento, jorna, ganhava + por mês, ganhava + por dia, ganhava + por semana, ganhava bem, dia de pagamento
  say:
    - O ordenado era pago à semana, num envelope.
    - Ganhava vinte escudos por dia, a seco.
    - O salário dava pra pagar as contas e mais nada.
  remarks:
    - Um ordenado custa a ganhar.
    - O ordenado tem de dar para muita coisa.
  past:
    - Para que é que dava um ordenado, nessa altura?
    - Como se governava o ordenado até ao fim do mês?
    - O que se fazia no dia de receber o ordenado?
  present:
    - Acha que os ordenados de hoje chegam para viver?
    - O que mudou mais nos ordenados, desde o seu tempo?
poorly_paid:
  event: true
  words: ganhava pouco, ganhava muito pouco, ganhava se pouco, ganhava mal, pagavam mal, pagavam pouco, mal pago, mal paga, ganhava uma miséria, não me pagavam, não me pagaram, não ganhava nada
  mood: bad
  say:
    - Trabalhava-se muito e ganhava-se pouco.
    - Pagavam mal, era uma miséria ao fim do mês.
    - Eu ganhava muito pouco, não dava nem pra condução.
  remarks:
    - Custa trabalhar e não ver a paga.
    - Quem trabalha merece paga justa.
  past:
    - Como é que se vivia a ganhar tão pouco?
    - Havia maneira de ganhar mais algum por fora?
    - Alguém se atrevia a pedir melhor paga?
promotion:
  event: true
  words: fui promovido, fui promovida, me promoveram, promoveram me, subi de posto, subi de categoria, cheguei a chefe, cheguei a encarregado, cheguei a encarregada, passei a chefe, virei gerente, assumi + cargo, assumi + direção
  mood: good
  say:
    - Entrei como servente e cheguei a encarregado.
    - Fui promovida ao fim de cinco anos.
    - Aí me promoveram e eu assumi o cargo de gerente.
  remarks:
    - Sabe bem ver o trabalho reconhecido.
    - Subir de posto traz mais responsabilidade.
  past:
    - O que mudou no seu trabalho com o novo cargo?
    - Como foi ter mais responsabilidade no trabalho?
    - Como reagiram em casa quando subiu de posto?
lost_job:
  event: true
  words: fui despedido, fui despedida, despediram me, fui demitido, fui demitida, me demitiram, perdi o emprego, fiquei sem trabalho, fiquei sem emprego, fiquei desempregado, fiquei desempregada
  mood: bad
  say:
    - Fui despedido de um dia para o outro.
    - Aos cinquenta anos fiquei sem trabalho.
    - Teve um corte e eu fui demitida, com dois filhos pequenos.
  remarks:
    - Ficar sem trabalho abala qualquer pessoa.
    - Perder o emprego é um golpe duro.
  past:
    - Como deu a volta, depois de ficar sem trabalho?
    - Quem lhe valeu enquanto esteve sem emprego?
    - O que custou mais nesse tempo sem trabalho?
unemployment:
  words: desemprego, desempregado, desempregada, desempregados, despedimentos, não havia trabalho, não tinha emprego, falta de trabalho
  mood: bad
  say:
    - Lá na terra não havia trabalho para ninguém.
    - O meu genro está desempregado há um ano.
    - O desemprego era muito grande naquela época.
  remarks:
    - A falta de trabalho pesa na família toda.
    - Custa querer trabalhar e não ter onde.
  past:
    - Como se governavam as pessoas quando faltava o trabalho?
    - Quem ajudava os que ficavam sem trabalho?
    - Quanto tempo durou essa falta de trabalho?
  present:
    - Essa falta de trabalho dá-lhe preocupação?
    - O que acha que mais ajuda quem está sem emprego?
left_job:
  event: true
  words: despedi me + emprego, despedi me + trabalho, pedi demissão, pedi a demissão, pedi as contas, mudei de emprego, mudei de trabalho, saí da empresa, saí do emprego, larguei o emprego, deixei o emprego, deixei de trabalhar, parei de trabalhar
  say:
    - Deixei o emprego quando nasceu a segunda filha.
    - Mudei de trabalho porque aquilo não era para mim.
    - Aí eu pedi demissão e fui fazer outra coisa.
  remarks:
    - Deixar um trabalho é sempre uma grande mudança.
    - Sair de um emprego dá que pensar.
  past:
    - Como foi a vida depois de deixar esse trabalho?
    - Ficou com saudades de alguma coisa desse trabalho?
    - Custou-lhe deixar esse trabalho?
liked_work:
  event: true
  words: gostava do meu trabalho, gostava muito do meu trabalho, gostava do que fazia, adorava o meu trabalho, gosto do meu trabalho, gosto do que faço, gostava de trabalhar, gostei de trabalhar, gosto de trabalhar, adorava trabalhar
  mood: good
  say:
    - Eu gostava do que fazia, nunca me custou levantar.
    - Sempre gostei de trabalhar, não sei estar parada.
    - Eu gosto do meu trabalho, faço com amor.
  remarks:
    - Trabalhar com gosto é meio caminho andado.
    - É bom gostar daquilo que se faz.
  past:
    - Que parte do trabalho lhe dava mais gosto?
    - De que trabalho seu tem mais orgulho?
    - Com quem ganhou esse gosto pelo trabalho?
  present:
    - Que parte do trabalho lhe dá mais gosto?
    - Com quem ganhou esse gosto pelo trabalho?
own_business:
  event: true
  words: abri uma loja, abri um negócio, abrimos uma loja, montei + negócio, montei + loja, montei + empresa, montámos + negócio, abri + empresa, meu negócio, nosso negócio, minha loja, por conta própria, estabeleci me
  say:
    - Juntei uns tostões e abri uma loja minha.
    - Trabalhei trinta anos por conta própria.
    - Aí eu montei meu negócio, comecei bem pequenininho.
  remarks:
    - Trabalhar por conta própria pede coragem.
    - Um negócio próprio não tem horas.
  past:
    - Como foram os primeiros tempos por conta própria?
    - O que era o melhor de não ter patrão?
    - Quem dava uma ajuda no negócio?
    - Como é que se arranjavam os clientes?
  present:
    - O que é o melhor de trabalhar por conta própria?
    - O que dá mais trabalho nesse negócio?
business_closed:
  event: true
  words: faliu, falência, fábrica fechou, empresa fechou, firma fechou, loja fechou, fechei a loja, fechámos a loja, fecharam a fábrica, negócio correu mal
  mood: bad
  say:
    - A fábrica fechou e foi tudo para a rua.
    - Fechei a loja quando vieram os supermercados.
    - A firma faliu e ninguém recebeu nada.
  remarks:
    - Quando um negócio fecha, mexe com muitas vidas.
    - Custa ver uma casa fechar as portas.
  past:
    - O que foi feito das pessoas, depois de o negócio fechar?
    - Já se esperava que o negócio fechasse?
    - Como era esse negócio nos bons tempos?
customers:
  words: cliente, clientes, clientela, freguês, freguesa, fregueses, freguesas, atender ao balcão, ao balcão
  say:
    - Tinha fregueses que vinham lá todos os dias.
    - É preciso paciência para aturar certos clientes.
    - A clientela foi crescendo no boca a boca.
  remarks:
    - Lidar com clientes é uma arte.
    - Cada freguês tem o seu feitio.
  past:
    - Como se conquistava a confiança de um cliente?
    - O que é que os clientes mais procuravam?
    - Houve algum cliente que ficasse na memória?
  present:
    - Qual é o segredo para tratar bem um cliente?
    - O que é que os clientes mais procuram?
retired:
  event: true
  words: reformei me, me reformei, me aposentei, aposentei, estou reformado, estou reformada, sou reformado, sou reformada, sou aposentado, sou aposentada, fui para a reforma, meti a reforma
  say:
    - Reformei-me aos sessenta e cinco anos.
    - Desde que me reformei os dias são mais compridos.
    - Eu me aposentei e fiquei meio sem saber o que fazer.
  remarks:
    - A reforma muda o ritmo dos dias.
    - Depois de tanto trabalho, a reforma é outra vida.
  past:
    - Como foram os primeiros tempos depois de se reformar?
    - A que se dedicou quando chegou a reforma?
    - De que sentiu mais falta, ao deixar o trabalho?
  present:
    - Como gosta de ocupar os dias, agora na reforma?
    - Sente falta de alguma coisa do tempo em que trabalhava?
union:
  words: sindicato, sindicatos, sindical, sindicalista, sindicalistas, comissão de trabalhadores, direitos dos trabalhadores
  say:
    - Fui delegado sindical lá na empresa.
    - O sindicato é que nos conseguiu as férias pagas.
    - A gente se reunia no sindicato toda semana.
  remarks:
    - Muitos direitos de hoje custaram a ganhar.
    - Juntos, os trabalhadores têm outra voz.
  past:
    - Por que coisas lutavam os trabalhadores nessa altura?
    - Como é que os patrões viam o sindicato?
    - O que é que o sindicato chegou a conseguir?
  present:
    - O que pensa dos sindicatos de hoje?
    - Que direito dos trabalhadores acha mais importante?
strike:
  words: greve, greves, grevista, grevistas, piquete, paralisação
  say:
    - Fizemos greve quinze dias por causa dos ordenados.
    - Amanhã há greve dos comboios outra vez.
    - Na greve parou tudo, ninguém entrou na fábrica.
  remarks:
    - Uma greve mexe com a vida de muita gente.
    - Uma greve nunca se faz de ânimo leve.
  past:
    - Como se viveram esses dias de greve?
    - O que é que se pedia com a greve?
    - Em que é que deu essa greve?
  present:
    - O que pensa dessa greve?
    - Essa greve faz-lhe algum transtorno?
apprenticeship:
  words: aprendiz, aprendizes, aprender o ofício, aprendi o ofício, aprender um ofício, aprender a arte, aprendi a arte, aprender uma profissão, estágio, estagiário, estagiária
  say:
    - Entrei como aprendiz e no primeiro ano não ganhava nada.
    - Aprendi o ofício com um mestre lá da vila.
    - Fiz um estágio de seis meses e fui ficando.
  remarks:
    - Um ofício aprende-se a ver e a fazer.
    - Aprender um ofício leva o seu tempo.
  past:
    - O que davam a fazer a um aprendiz?
    - O que era mais difícil de aprender nesse ofício?
    - Quem ensinava o ofício tinha paciência?
  present:
    - Que conselho dá a quem está a aprender um ofício?
    - Acha que ainda se aprendem bem os ofícios?
office:
  words: escritório, escritórios, escriturário, escriturária, datilógrafa, datilografia, máquina de escrever, secretariado, era secretária, como secretária
  say:
    - Estive vinte anos num escritório, a escrever à máquina.
    - A minha irmã era secretária de um advogado.
    - Eu entrei no escritório como auxiliar, arquivando papel.
  remarks:
    - O trabalho de escritório mudou muito.
    - Num escritório, os papéis nunca acabam.
  past:
    - Como era um dia de trabalho no escritório?
    - Que papéis passavam por esse escritório?
    - Como é que se ia vestido para um escritório?
  present:
    - Que trabalho se faz nesse escritório?
    - O que acha que mudou mais nos escritórios?
company:
  words: empresa, empresas, a firma, na firma, numa firma, da firma, uma firma, multinacional, empresário, empresária, sócio + negócio
  say:
    - A empresa era pequena e depois foi crescendo.
    - Estive na mesma firma mais de trinta anos.
    - Era uma empresa grande, tinha filial em todo lugar.
  remarks:
    - Cada empresa tem a sua história.
    - Uma empresa faz-se de quem lá trabalha.
  past:
    - Como era o ambiente nessa empresa?
    - Como é que essa empresa foi mudando com os anos?
    - A que se dedicava essa empresa?
  present:
    - O que é que se faz nessa empresa?
    - A que se dedica essa empresa?
factory:
  words: fábrica, fábricas, operário, operária, operários, operárias, linha de montagem, indústria, usina, metalúrgica, metalúrgico, siderurgia, fabril
  unless: preço de fábrica, defeito de fábrica
  say:
    - Depois fui para a fábrica, e lá fiquei uns bons anos.
    - O meu pai era operário, saía de casa ainda de noite.
    - Aí tinha uma fábrica lá perto, né, todo mundo trabalhava lá.
  remarks:
    - As fábricas deram o pão a muita gente.
    - Uma fábrica tem o seu próprio ritmo.
  past:
    - Como era um dia de trabalho na fábrica?
    - O que é que se fazia nessa fábrica?
    - Trabalhava muita gente nessa fábrica?
    - Como era o ambiente entre os colegas da fábrica?
  present:
    - O que é que se faz nessa fábrica?
    - Trabalha muita gente nessa fábrica?
same_job_for_years:
  event: true
  words: trabalhei + vinte anos, trabalhei + trinta anos, trabalhei + quarenta anos, trabalhei + cinquenta anos, trabalhei + muitos anos, anos de serviço, anos de casa + empresa, anos de casa + firma
  unless: trabalhei até aos, trabalhei até os, trabalhei desde
  say:
    - Trabalhei lá quarenta anos, sem faltar um dia.
    - Saí com trinta e seis anos de serviço.
    - Eu trabalhei muitos anos no mesmo lugar.
  remarks:
    - São muitos anos dados ao trabalho.
    - Em tantos anos, vê-se mudar muita coisa.
  past:
    - O que mudou mais no trabalho, ao longo desses anos?
    - De tantos anos de trabalho, o que recorda com mais gosto?
    - Que pessoas lhe ficaram desses anos de trabalho?
many_jobs:
  event: true
  words: fiz de tudo um pouco, trabalhei em tudo, trabalhei de tudo, vários empregos, vários ofícios, muitos empregos, dois empregos, muitos ofícios
  say:
    - Fiz de tudo um pouco, nunca escolhi trabalho.
    - Tive vários empregos antes de assentar.
    - Eu tinha dois empregos, um de dia e um de noite.
  remarks:
    - Cada trabalho ensina a sua coisa.
    - É preciso jeito para tanta coisa diferente.
  past:
    - Desses trabalhos, qual é que dava mais gosto?
    - E qual desses trabalhos custava mais?
    - Qual desses trabalhos ensinou mais?
worked_with_parent:
  event: true
  words: trabalhar com o meu pai, trabalhava com o meu pai, trabalhei com o meu pai, trabalhar com meu pai, trabalhava com meu pai, negócio de família, negócio da família
  say:
    - Fui trabalhar com o meu pai mal saí da escola.
    - Era um negócio de família, já vinha do meu avô.
    - Eu trabalhava com meu pai no serviço dele.
  remarks:
    - Muito se aprende a trabalhar em família.
    - Em família, casa e trabalho andam juntos.
  past:
    - Como era trabalhar ao lado da família?
    - Que tarefas lhe cabiam, nesse trabalho em família?
    - Que ensinamento lhe ficou de trabalhar com os seus?
never_worked_outside:
  event: true
  words: nunca trabalhei fora, não trabalhava fora, não me deixava trabalhar, não me deixou trabalhar, fui doméstica, sempre fui dona de casa, era dona de casa
  say:
    - Nunca trabalhei fora, tinha a casa e os filhos.
    - O meu marido não me deixou trabalhar.
    - Minha mãe era dona de casa, cuidava de nós todos.
  remarks:
    - Governar uma casa também é muito trabalho.
    - O trabalho de casa não tem horário.
  past:
    - Como era um dia inteiro a tomar conta da casa?
    - Acha que se dava valor ao trabalho de casa?
    - Com a casa para governar, sobrava algum tempo livre?
misses_work:
  event: true
  words: saudades do trabalho, saudades de trabalhar, saudade do trabalho, sinto falta do trabalho, sinto falta de trabalhar, já não posso trabalhar, quem me dera trabalhar
  mood: bad
  say:
    - Tenho saudades do trabalho, daquela azáfama.
    - Já não posso trabalhar e isso custa-me.
    - Eu sinto falta de trabalhar, de ter o que fazer.
  remarks:
    - O trabalho faz falta a quem sempre o teve.
    - Custa parar depois de uma vida de trabalho.
  past:
    - De que parte do trabalho sente mais falta?
    - Como era um bom dia de trabalho, para si?
    - O que é que sabia fazer melhor, no seu trabalho?
  present:
    - De que parte do trabalho sente mais falta?
    - O que é que sabia fazer melhor, no seu trabalho?
transferred:
  event: true
  words: fui transferido, fui transferida, me transferiram, transferiram me, fui colocado, fui colocada, foi transferido + trabalho
  unless: transferido de hospital, transferida de hospital, para o hospital
  say:
    - Fui colocada numa terra onde não conhecia ninguém.
    - Ao fim de cinco anos fui transferido para o Porto.
    - Aí me transferiram pra outra unidade.
  remarks:
    - O trabalho leva as pessoas a muitos lados.
    - Mudar de posto é quase começar de novo.
  past:
    - Como foram os primeiros tempos no novo posto?
    - O que havia de diferente no novo local de trabalho?
    - Como recebeu a família essa mudança de posto?
