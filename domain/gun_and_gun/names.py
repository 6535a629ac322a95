"""Korean names for the cards that the Korean rulebook does not name. These are ours: model-translated."""

from ..core.words import spellings

NAMES = spellings("""
    natori                 | 나토리
    kiruko                 | 키루코
    flash-fireworks        | 섬광 불꽃
    good-medicine          | 굿 메디슨
    just-idea              | 저스트 아이디어
    bad-medicine           | 배드 메디슨
    do-my-best             | 힘낼게
    time-to-eat            | 잘 먹겠습니다
    punch                  | 펀치
    doping                 | 도핑
    bullet-catch           | 불릿 캐치
    datara                 | 다타라
    kasane                 | 카사네
    uwan                   | 우완
    double-bullet          | 더블 불릿
    overboost              | 오버부스트
    recycle                | 리사이클
    stealth-bullet         | 스텔스 불릿
    paralyze-bullet        | 패럴라이즈 불릿
    cool-down              | 쿨다운
    rapid-charge           | 고속 충전
    create-bullet          | 총탄 생성
    emergency-dodge        | 긴급 회피
    layered-barrier        | 다층 방벽
    capacitor              | 축전 장치
    thunder-cannon         | 굉뢰포
    steady-breath          | 호흡 정돈
    armor-piercing-grenade | 철갑 유탄
    poison-bullet          | 포이즌 불릿
    stratagem              | 계략
    chaff                  | 채프
    freeze-bullet          | 프리즈 불릿
    snipe                  | 스나이프
    bullet-break           | 불릿 브레이크
    headshot               | 헤드샷
    intercept              | 요격
    headlong-rush          | 돌관
    comeback               | 기사회생
    demolition             | 발파
    explosive-round        | 폭렬탄
    fighting-spirit        | 기백
    trade-blows            | 맞쏘기
    slam                   | 내려치기
    indomitable            | 불요불굴
    impact-charge          | 임팩트 차지
    quick-joint            | 퀵 조인트
    drain-bolt             | 드레인 볼트
    healing-tube           | 힐링 튜브
    reload-supporter       | 리로드 서포터
    spiral-shooter         | 스파이럴 슈터
    diversion              | 디버전
    auto-cannon            | 오토 캐논
    antimatter-round       | 반물질 광탄
    disruption-beam        | 교란 광선
    flash-screen           | 섬광막
    blasting-beam          | 폭쇄 광선
    subspace-beam          | 아공 광선
    gravity-orb            | 다중력 광구
    overload-orb           | 과부하 광구
    amata                  | 아마타
    maka                   | 마카
    ghost-fire             | 도깨비불
    flame-return           | 불꽃 보내기
    heat-haze              | 아지랑이
    dont-say-goodbye       | 안녕은 말하지 마
    id-die-for-you         | 너를 위해서라면 죽을 수 있어
    everything-for-you     | 모든 것을 너에게
    dodome                 | 도도메
    kiyohime               | 키요히메
    tsuetsuki              | 츠에츠키
    reuse                  | 리유즈
    barrage                | 배러지
    overheat               | 오버히트
    blitz                  | 블리츠
    backfire               | 백파이어
    heat-up                | 히트업
    steal-fire             | 탈화
    incinerating-wall      | 소각벽
    chain-load-round       | 연쇄 충전탄
    superheat              | 과열
    heat-absorber          | 흡열 기구
    flame-conversion       | 염전화
    inferno                | 과염지옥
    leveling               | 레벨링
    activate               | 액티베이트
    jamming                | 재밍
    scramble               | 스크램블
    echo-bullet            | 에코 불릿
    recharger              | 리차저
    noise-generator        | 노이즈 제너레이터
    nanane                 | 나나네
    tetra                  | 테트라
    eko                    | 에코
    acht                   | 아흐트
    seven-star             | 세븐 스타
    sound-crack            | 사운드 크랙
    rock-n-roll            | 로큰롤
    sky-dance              | 유천연무
    flower-kagura          | 꽃 카구라
    moon-mirror-dance      | 월경의 춤
    omoide-in-my-shot      | 오모이데 인 마이 샷
    hate-eater             | 헤이트 이터
    girl-in-exile          | 망명 소녀
    brain-hack             | 브레인 핵
    system-down            | 시스템 다운
    reverse-command        | 리버스 커맨드
    hikagiri               | 히카기리
    rokuro                 | 로쿠로
    daidara                | 다이다라
    mouryou                | 모료
    baku                   | 바쿠
    kodama                 | 코다마
    fell-round-rend        | 흉탄 열
    fell-round-fill        | 흉탄 충
    fell-round-silence     | 흉탄 정
    forced-move-strike     | 강행 타
    forced-move-again      | 강행 재
    forced-move-swift      | 강행 신
    fell-force-release     | 흉강 해
    switch-load            | 장전 변경
    danger-sense           | 위기 감지
    warning-shot           | 위협 사격
    silent-piercing-round  | 정음 관통탄
    reactive-mechanism     | 반응 기구
    wipeout                | 일기토섬
    powered-shell          | 파워드 셸
    stealth-shell          | 스텔스 셸
    recovery-shell         | 리커버리 셸
    shock-shell            | 쇼크 셸
    stabilizer             | 스태빌라이저
    side-step              | 사이드 스텝
    armageddon             | 아마겟돈
    chain-reloader         | 체인 리로더
    fast-reload            | 패스트 리로드
    spin-shield            | 스핀 실드
    mode-phalanx           | 모드 팔랑크스
    guard-and-reload       | 가드 앤 리로드
    maximum-guard          | 맥시멈 가드
    recovery               | 리커버리
    deliberation           | 숙려
    cancel-out             | 상쇄
    suppression            | 진압
    sabotage               | 파괴 공작
    recurrence             | 회귀
    oblivion               | 망각
    knockout-round         | 혼도탄
    reality-eater          | 현실 포식
    allegro-noise          | 알레그로 노이즈
    crescendo-move         | 크레셴도 무브
    high-metronome         | 하이 메트로놈
    a-tempo                | 아 템포
    dread-amp              | 드레드 앰프
    double-shout           | 더블 샤우트
    tuning-bomb            | 튜닝 봄
    curtain-call           | 커튼콜
    uno                    | 우노
    rock                   | 록
    tear-the-fake-draw     | 일안열부 발
    lightning-mantle-stitch | 일자전전 봉
    lightning-flash-sweep  | 자전일섬 치
    trick-the-cat          | 트릭 더 캣
    patchin-in             | 패친 인
    bolt-from-the-blue     | 볼트 프롬 더 블루
    mitsume                | 미츠메
    kasha                  | 카샤
    hidaru                 | 히다루
    black-surge            | 흑의 약동
    ash-round              | 회기탄
    white-rainbow          | 백홍관일
    green-restoration      | 취의 환원
    blue-reversal          | 창의 반전
    crimson-phosphor       | 홍린광기
    lucky-set              | 러키 세트
    boost-set              | 부스트 세트
    spread-bomb            | 스프레드 봄
    recovery-bomb          | 리커버리 봄
    maintenance-core       | 메인터넌스 코어
    guard-set              | 가드 세트
    big-bang               | 빅뱅
    ps-negative            | PS 네거티브
    pulse-draw             | 펄스 드로우
    pulse-sabotage         | 펄스 사보타주
    ps-toxic               | PS 톡식
    ps-guard               | PS 가드
    error-patch            | 에러 패치
    shut-down              | 셧다운
""")
