# Verbs that the variety layer can recognise and conjugate. Model-written.

# Spelling changes (ficar, chegar, conhecer, passear, conduzir, sair, incluir) need no entry of their own.
regular: >
  abaixar abandonar abençoar aborrecer abraçar abusar acabar acalmar acampar aceder aceitar acender acertar
  achar acolher acompanhar aconselhar acontecer acordar acostumar acreditar acrescentar acusar adaptar adiar
  adicionar adivinhar admirar admitir adoecer adorar adormecer adotar afastar afetar afirmar afogar agarrar agir
  agradar agradecer aguardar aguentar ajoelhar ajudar ajustar alcançar alegrar alimentar aliviar almoçar alterar
  alugar amar ameaçar analisar andar animar anotar anunciar apagar apaixonar apanhar aparecer apertar aperceber
  apetecer aplicar apoiar apontar apostar apreciar aprender apresentar apressar aprovar aproveitar aproximar
  aquecer arder arranjar arrancar arrastar arrefecer arrepender arriscar arrumar assar assinar assistir assumir
  assustar atacar atender atingir atirar atrair atrapalhar atrasar atravessar atrever atuar aumentar avaliar
  avançar avisar baixar barbear basear bastar bater beber beijar beneficiar bordar brigar brilhar brincar buscar
  caçar cair calar calçar calcular caminhar cancelar candidatar cansar cantar carregar casar causar cavar
  celebrar certificar chamar chatear chegar cheirar chocar chorar chover chumbar cobrar colaborar colecionar colher
  colocar combinar começar comemorar comentar comer cometer comparar comparecer compartilhar completar
  comportar comprar compreender comprometer comunicar concentrar concluir concordar conduzir conectar confessar
  confiar confirmar confortar confundir congelar conhecer conquistar consertar conservar considerar consistir
  consolar consultar consumir contactar contar contatar continuar contratar contribuir controlar convencer
  conversar convidar conviver copiar correr corrigir cortar coser costumar costurar cozer cozinhar crescer criar
  criticar cruzar cuidar culpar cultivar cumprimentar cumprir curar curtir custar dançar decidir declarar decorar
  dedicar defender definir deitar deixar demonstrar demorar demitir depender depositar derramar derreter derrubar
  desabafar desafiar desanimar desaparecer desapontar descansar descarregar descer desconfiar descontrair desculpar
  desejar desempenhar desenhar desenvolver desfrutar desiludir desistir desligar desmaiar despachar desperdiçar
  despertar destacar detestar dever devolver diminuir dirigir discordar discutir disparar distrair dividir
  divorciar doar dobrar dominar durar duvidar economizar educar elogiar emagrecer emocionar empregar emprestar
  empurrar encantar encarar encher encomendar encontrar encorajar enfrentar enganar engordar enlouquecer ensinar
  entender enterrar entrar entregar entrevistar entristecer envelhecer envergonhar enviar envolver errar escalar
  escapar esclarecer escolher esconder escorregar escovar escutar esforçar esfregar espalhar espantar esperar
  espirrar esquecer esquiar estabelecer estacionar estender esticar estimar estragar estranhar estudar evitar
  exagerar examinar exercer exercitar exigir existir experimentar explicar explorar exportar expressar exprimir
  falar falecer falhar faltar fechar felicitar ferver festejar ficar filmar fingir florescer focar forçar formar
  fornecer fotografar frequentar fritar fumar funcionar ganhar garantir gastar gerar girar gostar gozar gravar
  gritar guardar guiar habituar hesitar hidratar honrar hospedar identificar ignorar imaginar implorar importar
  impressionar imprimir incentivar incluir incomodar indicar influenciar informar iniciar insistir inspirar
  instalar insultar interessar interpretar interromper inventar investigar irritar jantar jogar julgar juntar jurar
  lamentar lançar lanchar largar lavar lembrar levantar levar libertar lidar ligar limitar limpar livrar localizar
  lutar machucar magoar mandar marcar mastigar matar meditar melhorar mencionar merecer mergulhar meter mexer
  misturar molhar montar morar morder morrer mostrar motivar mover mudar nadar namorar nascer navegar necessitar
  negar negociar nevar notar obedecer obrigar observar ocorrer ocupar ofender oferecer olhar operar orar
  organizar orgulhar ousar parar parecer participar partilhar partir passar passear pegar pendurar pensar pentear
  perceber perdoar perguntar permanecer permitir pertencer perturbar pesar pescar pesquisar pintar piorar pisar
  planear planejar plantar possuir poupar pousar praticar precisar preencher prejudicar prender preocupar preparar
  prestar pretender processar procurar produzir prometer pronunciar proporcionar proteger provar provocar publicar
  pular punir puxar quebrar queimar queixar questionar reagir realizar receber recear reclamar recolher recomeçar
  recomendar reconhecer recordar recuperar recusar reduzir reformar aposentar regar registar registrar regressar
  relacionar relaxar relembrar remover render reparar repousar representar reservar resistir resolver respeitar
  respirar responder ressonar restar resultar retirar retornar revelar reviver rezar roubar saborear sair saltar
  salvar secar segurar sentar separar significar soar sobrar sobreviver sofrer soltar sonhar soprar sossegar
  substituir suceder sujar superar suportar surgir surpreender suspeitar sussurrar telefonar temer tencionar
  tentar terminar testar tirar tocar tolerar tomar torcer tornar trabalhar traduzir trair trancar tranquilizar
  transferir transformar transmitir transportar tratar treinar tremer tricotar trocar tropeçar ultrapassar unir usar
  utilizar valorizar variar varrer vencer vender verificar viajar vigiar virar visitar viver voar voltar votar zangar

# Only "eu" in the present, and so the present subjunctive, is irregular.
first_person: {
  aderir: adiro, conferir: confiro, conseguir: consigo, consentir: consinto, competir: compito, despedir: despeço,
  despir: dispo, divertir: divirto, dormir: durmo, engolir: engulo, ferir: firo, impedir: impeço, inserir: insiro,
  investir: invisto, medir: meço, mentir: minto, ouvir: ouço, pedir: peço, perder: perco, perseguir: persigo,
  preferir: prefiro, referir: refiro, refletir: reflito, repetir: repito, seguir: sigo, sentir: sinto,
  servir: sirvo, sugerir: sugiro, tossir: tusso, valer: valho, vestir: visto, transferir: transfiro}

# Forms for eu, tu, ele, nós, eles. Tenses not given are derived from those that are.
irregular:
  ser:
    present: sou és é somos são
    preterite: fui foste foi fomos foram
    imperfect: era eras era éramos eram
    subjunctive: seja sejas seja sejamos sejam
  estar:
    present: estou estás está estamos estão
    preterite: estive estiveste esteve estivemos estiveram
    subjunctive: esteja estejas esteja estejamos estejam
  ir:
    present: vou vais vai vamos vão
    preterite: fui foste foi fomos foram
    subjunctive: vá vás vá vamos vão
  dar:
    present: dou dás dá damos dão
    preterite: dei deste deu demos deram
    subjunctive: dê dês dê demos deem
  haver:
    present: hei hás há havemos hão
    preterite: houve houveste houve houvemos houveram
    subjunctive: haja hajas haja hajamos hajam
  ter:
    present: tenho tens tem temos têm
    preterite: tive tiveste teve tivemos tiveram
    imperfect: tinha tinhas tinha tínhamos tinham
    prefixes: man ob con de entre
  vir:
    present: venho vens vem vimos vêm
    preterite: vim vieste veio viemos vieram
    imperfect: vinha vinhas vinha vínhamos vinham
    participle: vindo
    prefixes: con inter
  pôr:
    present: ponho pões põe pomos põem
    preterite: pus puseste pôs pusemos puseram
    imperfect: punha punhas punha púnhamos punham
    participle: posto
    prefixes: su pro com dis ex im o
  ver: {present: vejo vês vê vemos veem, preterite: vi viste viu vimos viram, participle: visto, prefixes: re pre}
  fazer:
    present: faço fazes faz fazemos fazem
    preterite: fiz fizeste fez fizemos fizeram
    future: far
    participle: feito
    prefixes: des satis re
  dizer:
    present: digo dizes diz dizemos dizem
    preterite: disse disseste disse dissemos disseram
    future: dir
    participle: dito
  trazer:
    present: trago trazes traz trazemos trazem
    preterite: trouxe trouxeste trouxe trouxemos trouxeram
    future: trar
  poder: {present: posso podes pode podemos podem, preterite: pude pudeste pôde pudemos puderam}
  querer:
    present: quero queres quer queremos querem
    preterite: quis quiseste quis quisemos quiseram
    subjunctive: queira queiras queira queiramos queiram
  saber:
    present: sei sabes sabe sabemos sabem
    preterite: soube soubeste soube soubemos souberam
    subjunctive: saiba saibas saiba saibamos saibam
  caber: {present: caibo cabes cabe cabemos cabem, preterite: coube coubeste coube coubemos couberam}
  ler: {present: leio lês lê lemos leem}
  crer: {present: creio crês crê cremos creem}
  rir: {present: rio ris ri rimos riem, prefixes: sor}
  subir: {present: subo sobes sobe subimos sobem}
  fugir: {present: fujo foges foge fugimos fogem}
  doer: {present: doo dóis dói doemos doem, imperfect: doía doías doía doíamos doíam}
  odiar: {present: odeio odeias odeia odiamos odeiam}
  reunir: {present: reúno reúnes reúne reunimos reúnem}
  construir: {present: construo constróis constrói construímos constroem}
  destruir: {present: destruo destróis destrói destruímos destroem}
  prevenir: {present: previno prevines previne prevenimos previnem}
  abrir: {participle: aberto}
  cobrir: {present: cubro cobres cobre cobrimos cobrem, participle: coberto, prefixes: des}
  escrever: {participle: escrito}
  descrever: {participle: descrito}
  inscrever: {participle: inscrito}
  pagar: {participle: pago}
